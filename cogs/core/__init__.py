"""The client, and what every feature shares. Each folder says what it is for."""
