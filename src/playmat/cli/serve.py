"""`playmat serve`: the table in the browser."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from playmat.cli.flags import Seed
from playmat.games.catalog import all_games
from playmat.storage.database import FILE_NAME, SqliteFile
from playmat.tables.registry import Registry
from playmat.web import server
from playmat.web.network import Network, listen
from playmat.workers.process_background import ProcessBackground

Host = Annotated[
    str, typer.Option(metavar="H", help="Where to listen: 0.0.0.0 is the whole network.")
]
Port = Annotated[
    int | None,
    typer.Option(metavar="P", min=0, max=65535, help="By default 8765, or the next that is free."),
]
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept, if not in your data folder."),
]
Url = Annotated[
    str | None,
    typer.Option(
        "--url", metavar="URL", help="The address that players use, if it is a name or a proxy's."
    ),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the address.")]


def serve(
    host: Host = "127.0.0.1",
    port: Port = None,
    data: Data = None,
    url: Url = None,
    no_browser: NoBrowser = False,
    seed: Seed = None,
) -> None:
    """Open the table in the browser."""
    with listen(host, port) as listener:
        bound_host, bound_port = listener.getsockname()[:2]
        network = Network(bound_host, bound_port, url)
        folder = data or user_data_path("playmat", appauthor=False)
        registry = Registry(SqliteFile(folder / FILE_NAME), ProcessBackground(all_games), seed)
        print(f"Playmat is at {network.own_address}/")
        for address in network.addresses:
            print(f"Other devices can use {address}/")
        print("Every move is saved. Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            threading.Thread(
                target=webbrowser.open, args=[network.own_address], daemon=True
            ).start()
        with suppress(KeyboardInterrupt):
            server.serve(registry, network, listener)
