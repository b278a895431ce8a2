"""Records what a student's code computes: every step of each state, and every value of a few passes."""
