"""The one error that is shown to a user as a single line."""


class InputError(Exception):
    """Something that the user supplied cannot be used. The message says what, and how to mend it."""
