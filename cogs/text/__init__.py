"""Everything that players read: the catalogues, and people's names."""
