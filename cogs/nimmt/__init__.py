"""6 nimmt! in Discord."""
