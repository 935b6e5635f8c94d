"""All of the workshop's routes. Each is open to the host alone."""

from typing import Final

from playmat.web.workshop import (
    deck_routes,
    lab_routes,
    library_routes,
    print_routes,
    run_routes,
    set_routes,
)

ROUTERS: Final = tuple(
    module.router
    for module in (library_routes, set_routes, deck_routes, lab_routes, print_routes, run_routes)
)
