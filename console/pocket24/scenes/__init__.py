"""What a scene is, and the general kinds: menus, pages and dialogs. None knows of a hand."""
