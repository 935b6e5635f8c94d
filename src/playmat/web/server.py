"""Running the application on a port."""

import errno
import gc
import os
import socket
from typing import Final

import uvicorn

from playmat.core.errors import PlaymatError
from playmat.tables.hall import Hall
from playmat.web.app import make_app
from playmat.web.pictures import covers

DEFAULT_PORT: Final = 8765
_PORTS_TO_TRY: Final = 50
_LONGEST_MESSAGE: Final = 16 * 1024


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket on the port that is asked for, or the first free one from the default."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno) if error.errno else error
                raise PlaymatError(f"Playmat cannot listen on {host}: {cause}.") from None
        else:
            # Connections inherit this. Without it, a small answer can wait 40 ms to be sent.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise PlaymatError(f"Port {ports[0]} is busy. Choose another with --port.")


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def serve(hall: Hall, listener: socket.socket) -> None:
    """Answer until interrupted."""
    config = uvicorn.Config(
        make_app(hall),
        log_level="warning",
        access_log=False,
        ws_max_size=_LONGEST_MESSAGE,
        timeout_graceful_shutdown=3,
    )
    covers()  # Loads every game now, so that the first page does not wait for it.
    # Matches are many small, long-lived objects, and the default thresholds rescan them for long
    # enough to be felt.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    uvicorn.Server(config).run([listener])
