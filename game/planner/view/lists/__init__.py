"""Taking a spreadsheet into the window."""
