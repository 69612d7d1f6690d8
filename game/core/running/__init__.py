"""What a running program needs: arguments, progress, worker processes and a log of crashes."""
