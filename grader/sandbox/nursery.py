"""Loads the scientific stack once for a class, and forks each worker's server from it.

Its input is a socket. Each message holds a server's arguments, the libraries to load first and the class's shared
data, and carries that server's two pipes. When the input ends, it waits for its servers.
"""

import os
import socket
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import msgspec

from grader.sandbox import server

MESSAGE_BYTES = 2**16


def main() -> None:
    server.load()
    from grader.sandbox import child, figures, parsed

    figures.warm_up()
    shared = None
    with socket.socket(fileno=os.dup(0)) as line:
        while (received := socket.recv_fds(line, MESSAGE_BYTES, 2))[0]:
            message, pipes, _, _ = received
            arguments, imports, shared = msgspec.json.decode(message)
            child.preload(imports)
            parsed.prepare(shared)
            if not os.fork():
                line.close()
                _become_server(arguments, pipes)
            for pipe in pipes:
                os.close(pipe)
    with suppress(ChildProcessError):
        while True:
            os.wait()
    if shared:  # the grader may have been killed
        server.remove_folders(Path(shared).parent)


def _become_server(arguments: list[str], pipes: list[int]) -> NoReturn:
    try:
        os.setsid()
        for standard, pipe in enumerate(pipes):
            os.dup2(pipe, standard)
            os.close(pipe)
        server.serve(*arguments)
    except BaseException:
        traceback.print_exc()
    os._exit(0)


if __name__ == "__main__":
    main()
    os._exit(0)
