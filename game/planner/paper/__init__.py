"""What is printed or handed on: reports as PDF and xlsx, lists to carry round, and labels."""
