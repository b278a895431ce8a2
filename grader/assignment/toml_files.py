"""Reads the TOML files that an instructor writes, with errors that name the file."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.decoding import decode
from grader.errors import InputError

T = TypeVar("T")


def read_toml(content: bytes, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(content))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{name} is not valid TOML: {error}") from None


def read_optional(path: Path, kind: type[T]) -> T:
    """An absent file is read as an empty one."""
    try:
        return msgspec.convert(read_toml(path.read_bytes(), str(path)) if path.is_file() else {}, kind)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {error}") from None
