"""The coach: reviews, accuracy, practice games and hints."""
