"""Set deals, each one round of 6 nimmt! that is the same for all: the daily deal, and challenges."""
