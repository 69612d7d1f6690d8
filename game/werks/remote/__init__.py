"""Werks from several computers: the server, its clients and what they say to each other."""
