"""Nichts als Ärger, Frank Stark's card expansion for Ludo. Rule numbers follow docs/aerger.md."""
