"""The grader's side of running a submission: limits, restarts and collection of evidence."""
