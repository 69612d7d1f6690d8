"""What the built-in Werks bots are measured with."""
