"""The screen of a game in progress, and the dialogs that open over it."""
