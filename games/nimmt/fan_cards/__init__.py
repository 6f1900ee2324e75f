"""The four fan cards of the anniversary edition, one to a file."""
