"""How many disguised copies are listed as similar work, and how many independent pairs."""
