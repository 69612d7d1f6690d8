"""What opens over a scene: dialogs, menus, tooltips and notices."""
