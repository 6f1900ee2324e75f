"""A server's club: its set-up, and what the bot then does there by itself."""
