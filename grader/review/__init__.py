"""The local web app in which a person marks discussions and overrides checks."""
