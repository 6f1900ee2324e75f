"""Nichts als Ärger in Discord."""
