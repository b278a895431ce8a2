"""The mathematics of the assignments in plain NumPy: what submissions are compared with."""
