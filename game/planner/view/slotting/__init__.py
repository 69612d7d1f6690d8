"""Put away, Tidy up and Clear in the window, and the rules that they obey."""
