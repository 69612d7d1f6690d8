"""Real Werks servers on loopback, and rough ways to treat them."""
