"""The mathematics of the assignments in plain NumPy: what submissions are compared with."""

from pathlib import Path

SOLUTIONS = Path(__file__).parent / "solutions"  # absent from the students' self-check
