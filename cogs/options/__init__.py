"""What servers and players can choose, and taking oneself out of the store."""
