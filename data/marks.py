"""Keeping somebody out for a while after they have been forgotten, without keeping their id."""

import hashlib


def mark_of(user_id: int, occasion: object) -> int:
    """A hash that is too short to identify anybody among Discord's users, and differs for each occasion."""
    return int.from_bytes(hashlib.sha256(f"{occasion} {user_id}".encode()).digest()[:3])


def kick_mark(user_id: int, guild_id: int) -> int:
    """The same at each table of a server, so that a rematch can take it over."""
    return mark_of(user_id, f"kicked in {guild_id}")


def hand_key(user_id: int, table_id: int) -> str:
    """Of a hand in direct messages, in its table's ledger."""
    return f"hand {mark_of(user_id, table_id)}"
