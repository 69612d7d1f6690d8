"""Scripts that produce the Werks bots' numbers."""
