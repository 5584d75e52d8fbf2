"""The `serve` command: run the web page and its API."""

import os
import socket
import sys
from contextlib import suppress
from dataclasses import replace

import uvicorn

from solver import InputError, Solver
from solver.web.app import create_app


def serve(solver: Solver, host: str, port: int, daily: bool = False) -> int:
    if not 0 <= port <= 65535:
        raise InputError(f"--port is {port}; choose 1 to 65535, or 0 for any free port")
    app, is_v6 = create_app(solver, daily), ":" in host
    # asyncio sets TCP_NODELAY only on sockets made with an explicit IPPROTO_TCP.
    family = socket.AF_INET6 if is_v6 else socket.AF_INET
    with socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP) as listener:
        try:
            if os.name == "posix":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, port))
            listener.listen()
        except (OSError, TypeError) as error:
            reason = getattr(error, "strerror", error)
            raise InputError(
                f"cannot listen on {host}, port {port}: {reason}; give another --host or --port"
            ) from None
        address = f"http://{f'[{host}]' if is_v6 else host}:{listener.getsockname()[1]}/"
        print(f"Wordsieve is at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        starting = Solver(solver.lists, replace(solver.options, daily=daily))
        for message in starting.notes:  # the page shows them too, but only the host can fix them
            print(f"note: {message}", file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
    return 0
