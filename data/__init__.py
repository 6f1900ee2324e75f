"""The SQLite store. Private to Hornochse; all SQL lives here."""
