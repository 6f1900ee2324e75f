"""The coach: reviews, accuracy, puzzles, practice games and hints."""
