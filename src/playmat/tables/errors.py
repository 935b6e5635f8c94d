"""Why a table refuses. An action against the rules is an `IllegalAction`, as everywhere."""

from playmat.core.errors import PlaymatError


class NotFound(PlaymatError):
    """There is no such table, seat or picture."""


class NotAllowed(PlaymatError):
    """The token does not hold the seat, or is not the host's."""


class Conflict(PlaymatError):
    """The table is not as the sender thought: it has moved on, or it is another seat's turn."""


class StorageError(PlaymatError):
    """The database cannot be read or written. The game stays as it was last saved."""


class TooBusy(PlaymatError):
    """A limit on the server's load has been reached. Games in play are not affected."""
