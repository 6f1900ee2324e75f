"""Tables: lobbies, seats, timers and their messages. Knows no game by name."""
