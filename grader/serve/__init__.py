"""The self-check as a web service: students upload work, and the checks stay on the instructor's machine."""
