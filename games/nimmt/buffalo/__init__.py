"""Beat the Buffalo: one round, all together against a pile of cards."""
