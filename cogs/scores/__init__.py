"""Leaderboard, stats and history."""
