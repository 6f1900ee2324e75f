"""Text from files that people have saved."""

from games.reading import decode

__all__ = ["decode"]
