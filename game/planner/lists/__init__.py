"""Spreadsheets as typed rows. A list is data: nothing in its cells is plan text."""
