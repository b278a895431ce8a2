"""Building blocks for the SGD homework."""
