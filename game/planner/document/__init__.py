"""An open plan, without the window: loading, the timeline, searching, making edits and saving them."""
