"""From findings to a result: points, errors and their excuses, the lines at fault, and readiness."""
