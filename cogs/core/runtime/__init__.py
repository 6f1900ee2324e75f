"""What keeps the bot going: live documents, keeping up, and the pool for work."""
