"""The scripts that go into the Gradescope zip."""
