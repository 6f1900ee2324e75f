"""The screens of Beat the Buffalo."""
