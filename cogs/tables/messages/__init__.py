"""What a table shows: its public message, the hands, nudges."""
