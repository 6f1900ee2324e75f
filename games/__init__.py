"""The rules of each game. Private to Hornochse; no Discord, SQL, clock or global randomness."""
