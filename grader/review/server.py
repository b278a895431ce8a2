"""Serving the app on loopback."""

import logging
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from wsgiref.types import WSGIApplication

from werkzeug.serving import make_server

from grader.errors import InputError
from grader.review.access import Access
from grader.review.marking import SAVING

USUAL_PORTS = range(8437, 8447)


def serve(make_app: Callable[[Access], WSGIApplication], port: int, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C. `announce` gets the link once it works. Port 0 takes any free port."""
    access = Access()
    app = access.entrance(make_app(access))
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # its request log would hold the token
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        server = make_server("127.0.0.1", port, app, threaded=True, fd=listener.fileno())
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        announce(access.link(port))
        server.serve_forever()
    with SAVING:  # lets a mark that is being saved reach every file
        pass


def _listen(port: int) -> socket.socket:
    if not port:  # browsers keep drafts for each port apart, so the next launch should get the same one
        for usual in USUAL_PORTS:
            with suppress(OSError):
                return socket.create_server(("127.0.0.1", usual))
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. Try another --port."
        ) from None
