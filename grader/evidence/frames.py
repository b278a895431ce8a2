"""Framing of the evidence stream, which may end in the middle of a record or hold anything at all."""

from collections.abc import Iterator

import msgspec

from grader.evidence.records import FRAME_HEADER_BYTES, AnyRecord, Record

_encoder = msgspec.msgpack.Encoder()
_decoder = msgspec.msgpack.Decoder(AnyRecord)


def frame(record: Record) -> bytes:
    body = _encoder.encode(record)
    return len(body).to_bytes(FRAME_HEADER_BYTES, "big") + body


def unframe(stream: bytes) -> Iterator[tuple[AnyRecord, int]]:
    """Each record with the offset of its end, up to the first that is cut short or malformed."""
    view, end = memoryview(stream), 0
    while end < len(view):
        start = end + FRAME_HEADER_BYTES
        end = start + int.from_bytes(view[end:start], "big")
        if end > len(view):
            return
        try:
            record = _decoder.decode(view[start:end])
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return
        yield record, end
