"""The engine and the rules of each game. No Discord, SQL, clock or global randomness."""
