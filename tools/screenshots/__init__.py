"""The pictures in the README and the manual. Each module has `take(folder)`."""
