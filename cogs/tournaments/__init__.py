"""Tournaments: several games at several tables, run from one message."""
