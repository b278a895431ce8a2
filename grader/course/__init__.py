"""A whole term: several homeworks, one grade and one oral sheet for each student."""
