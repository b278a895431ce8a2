"""Pairs of hand-ins that are worth a look. Nothing here changes a score or reaches a student."""
