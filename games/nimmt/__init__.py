"""6 nimmt!, by Wolfgang Kramer."""
