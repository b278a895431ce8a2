"""How much the server takes and keeps. docs/serve.md states these figures."""

from dataclasses import dataclass

from grader.intake.limits import MB


@dataclass(frozen=True)
class Share:
    """What one client may ask for."""

    at_once: int
    in_period: int


@dataclass(frozen=True)
class Limits:
    upload_bytes: int = 50 * MB
    upload_files: int = 100
    unfinished: int = 300
    unfinished_bytes: int = 2048 * MB
    browser: Share = Share(at_once=4, in_period=30)
    address: Share = Share(at_once=200, in_period=1000)  # a whole class can be behind one
    period_seconds: float = 600
    patience_seconds: float = 20  # after which an upload no longer holds up those behind it
    check_seconds: float = 900
    keep_seconds: float = 24 * 3600
    kept: int = 10_000
    kept_bytes: int = 2048 * MB

    @property
    def body_bytes(self) -> int:
        """With room for the form around the files."""
        return self.upload_bytes + MB

    @property
    def too_large(self) -> str:
        return (
            f"An upload can have at most {self.upload_files} files and {self.upload_bytes // MB} MB. "
            "Zip a folder, and leave out Python environments and large data."
        )
