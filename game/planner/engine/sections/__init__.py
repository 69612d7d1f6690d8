"""What each kind of section does. A section is run by a function `(section, context) -> None`."""
