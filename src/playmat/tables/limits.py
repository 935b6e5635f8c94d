"""The limits on tables. They are well above real use, and docs/hosting.md lists them."""

from typing import Final

from playmat.core.files import MEGABYTE

OPEN_TABLES: Final = 5000
TABLES_EACH: Final = 1000
"""Kept for one visitor."""
SPECTATORS: Final = 200
BOT_BACKLOG: Final = 200
"""With this many bots waiting to think, no more work is taken on for them."""
BOT_SECONDS: Final = 60.0
"""Far above any bot's thinking time, since a first move may have to compile its search."""
UNATTENDED_STEPS: Final = 10_000
"""Bots that have a table to themselves stop here."""
IDLE_SECONDS: Final = 120.0
MOVE_LINK_SECONDS: Final = 600.0
PATIENCE_SECONDS: Final = 180.0
"""A seat that keeps the others waiting this long can be given to a bot by any of them."""
REACTION_SECONDS: Final = 1.0

DESIGNS: Final = 500
"""Sets, boards and decks in the workshop's library."""
DESIGN_BYTES: Final = 8 * MEGABYTE
DESIGN_NAME: Final = 60
RUNS: Final = 200
"""Results of the lab, and PDFs."""
