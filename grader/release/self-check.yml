# For a student's repository, as .github/workflows/self-check.yml. `grader release` writes it there.
name: Self-check

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

env:
  ASSIGNMENT: sgd
  WORK: . # a notebook, a script or a folder

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the self-check
        # One at a time: of two releases of a homework, the later one comes last.
        run: for wheel in ./descent_grader*-any.whl; do python -m pip install "${wheel}[course]"; done
      - name: Check the homework
        run: grader check "$ASSIGNMENT" "$WORK" --report "$RUNNER_TEMP/report.html"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: ${{ runner.temp }}/report*.html
