"""How a process that judges gets its memory, and gives it back."""

import ctypes
import gc
import sys

GC_THRESHOLD = 50_000  # a worker ends each submission with a collection anyway
HEAP_BYTES = 2**24
WORTH_IT = 4 * 2**20  # bytes of evidence; after less, paging the memory in again costs more than it saves


def tune_for_judging() -> None:
    """Only in a process of our own, never in a student's notebook."""
    gc.set_threshold(GC_THRESHOLD)
    bytes(HEAP_BYTES)  # glibc keeps blocks up to the largest ever freed, and would page each lesser array in afresh


def release_after(evidence: bytes | None) -> None:
    """Returns to the system what a large record needed, which glibc would otherwise keep."""
    if sys.platform == "linux" and len(evidence or b"") > WORTH_IT:
        getattr(ctypes.CDLL(None), "malloc_trim", int)(0)  # musl has none
