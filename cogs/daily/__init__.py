"""The daily deal: one round of 6 nimmt!, the same for everyone."""
