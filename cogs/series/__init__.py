"""Weekly events: their evenings, their regulars and their table."""
