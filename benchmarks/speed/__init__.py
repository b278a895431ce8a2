"""Our speed and memory beside nbgrader, otter-grader and the floor. Run it as `python -m benchmarks.speed`."""
