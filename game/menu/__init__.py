"""The title menu, settings, help and the list of saves."""
