"""Pairs of hand-ins that are worth a look. Nothing here changes a score or reaches a student."""

NOTE = "Similar work"  # begins the note on what was found in a class
