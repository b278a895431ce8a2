# For an instructor's private repository, as .github/workflows/grade.yml.
name: Grade

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

env:
  # Replace OWNER and COMMIT with those of your copy of descent-grader.
  GRADER: git+https://github.com/OWNER/descent-grader@COMMIT
  ASSIGNMENT: sgd # or the folder of your own
  SUBMISSIONS: submissions # a folder, or the zip from Moodle or Canvas
  DATA: data # the folder that holds the data file; empty if the assignment brings its own or has none

jobs:
  grade:
    # Logs, summaries and artifacts of a public repository are public, and these hold grades.
    if: github.event.repository.private
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the grader
        run: python -m pip install "descent-grader[course] @ $GRADER"
      - name: Grade the class
        run: grader grade "$ASSIGNMENT" "$SUBMISSIONS" --out "$RUNNER_TEMP/results" ${DATA:+--data "$DATA"}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results
          path: ${{ runner.temp }}/results
          retention-days: 14
