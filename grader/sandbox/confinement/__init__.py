"""Keeps a submission's processes away from everything but Python and their scratch folder."""
