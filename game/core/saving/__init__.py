"""The user's folder, and writing files without ever losing what was there."""
