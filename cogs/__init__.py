"""Everything that knows Discord. Private to Hornochse."""
