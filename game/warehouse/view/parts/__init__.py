"""Widgets and services that several screens share."""
