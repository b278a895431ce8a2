"""Renderings of results. Nothing here computes a score."""
