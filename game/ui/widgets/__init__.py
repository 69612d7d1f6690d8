"""What a scene is laid out from."""
