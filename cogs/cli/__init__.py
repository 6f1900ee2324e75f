"""What the person who runs the bot meets: settings, logs and the command line."""
