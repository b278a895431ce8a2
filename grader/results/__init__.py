"""Results, marks and totals, and how they are stored."""
