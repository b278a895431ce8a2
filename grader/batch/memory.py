"""Gives back to the system the memory that a large record needed, which glibc would otherwise keep."""

import ctypes
import sys

WORTH_IT = 4 * 2**20  # bytes of evidence; after less, paging the memory in again costs more than it saves


def release_after(evidence: bytes | None) -> None:
    if sys.platform == "linux" and len(evidence or b"") > WORTH_IT:
        getattr(ctypes.CDLL(None), "malloc_trim", int)(0)  # musl has none
