"""Text from the bytes of a file that a person saved."""


def decode(content: bytes) -> str:
    """UTF-16 with its byte-order mark, UTF-8, or Windows-1252."""
    if content.isascii():  # the same in each, and spares every start-up the import
        return content.decode()
    from bs4 import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
