"""Looking ahead: thousands of positions at once, in NumPy."""
