"""Turns users' files into text, tables and values that know where they stand."""
