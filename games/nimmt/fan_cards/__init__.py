"""The four fan cards of the anniversary edition."""
