"""The full screens of Werks."""
