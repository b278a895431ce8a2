"""From what was handed in to submissions that can be run and read."""
