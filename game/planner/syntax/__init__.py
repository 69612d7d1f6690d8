"""From text to sections, and the small languages written in their fields."""
