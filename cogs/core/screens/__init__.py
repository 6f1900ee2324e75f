"""What a message shows, as values, and its layout in Discord."""
