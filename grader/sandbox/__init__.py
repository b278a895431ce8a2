"""Code that lives in the same process as the student's. It records; it never judges."""
