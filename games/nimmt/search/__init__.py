"""Looking ahead: thousands of positions at once, in NumPy.

This package is private. Unlike the rest of games/, anything in it may change in any release.
"""
