"""Our speed and memory beside nbgrader and the floor. Run it as `python -m benchmarks.speed`."""
