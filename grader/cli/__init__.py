"""The command line: one module per verb, each importing its work late so that `--help` is quick."""
