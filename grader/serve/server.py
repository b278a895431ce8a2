"""Serving the app with waitress."""

import logging
import resource
import signal
import socket
from collections.abc import Callable
from typing import Any

from flask import Flask
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from grader.errors import InputError
from grader.serve.app import is_within
from grader.serve.queue import Queue

CONNECTIONS = 1000
PAGE_THREADS = 32  # besides one for each sender that may be waiting for a result
BUFFER_BYTES = 2**16  # of a request or a reply; more goes to a temporary file


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # the latter, for a name that cannot be encoded
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}. Try another --host or --port.") from None


def link(listener: socket.socket, secret: str) -> str:
    host, port = listener.getsockname()[:2]
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}/{secret}/"


def run(app: Flask, listener: socket.socket, queue: Queue, secret: str, announce: Callable[[], None]) -> None:
    """Until Ctrl-C or SIGTERM."""
    _allow_files(4 * CONNECTIONS)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it counts threads that are starting as busy
    server: Any = create_server(
        app,
        sockets=[listener],
        ident="descent-grader",
        threads=queue.limits.unfinished + PAGE_THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=30,
        cleanup_interval=5,
        channel_request_lookahead=1,  # to notice a sender who has stopped waiting
        recv_bytes=2**18,
        inbuf_overflow=BUFFER_BYTES,
        outbuf_overflow=BUFFER_BYTES,
        max_request_header_size=BUFFER_BYTES,
        log_socket_errors=False,
        trusted_proxy="::1" if listener.family == socket.AF_INET6 else "127.0.0.1",
        trusted_proxy_headers={"x-forwarded-for", "x-forwarded-proto"},
    )
    server.channel_class = _sparing_channel(secret, queue.limits.body_bytes)

    def stop(*_: object) -> None:
        queue.close()  # which answers those who wait
        raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    announce()
    server.run()


def _allow_files(count: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(count, hard)), hard))


def _sparing_channel(secret: str, body_bytes: int) -> type[HTTPChannel]:
    """
    waitress stores a whole body before the app sees it. One that the app will refuse is only counted, so a stranger
    cannot fill the disk. It is still read to its end, since most clients would otherwise miss the refusal.
    """

    class Parser(HTTPRequestParser):
        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if self.body_rcv is not None:
                is_welcome = is_within(self.path, secret) and self.content_length <= body_bytes
                self.body_rcv.buf = _Body(body_bytes if is_welcome else 0)

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel


class _Body(OverflowableBuffer):
    def __init__(self, room: int) -> None:
        super().__init__(BUFFER_BYTES)
        self._room, self._sent = room, 0

    def __len__(self) -> int:
        return self._sent

    def append(self, part: bytes) -> None:
        self._sent += len(part)
        if self._sent <= self._room:
            super().append(part)
