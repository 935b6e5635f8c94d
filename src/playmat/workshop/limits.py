"""The workshop's limits. They are well above real use, and docs/hosting.md lists them."""

from typing import Final

DECK_LETTERS: Final = 100_000
ERRANDS: Final = 10
"""Jobs of the workshop that are under way or waiting."""
STOP_SECONDS: Final = 20.0
"""For a job that is stopped to hand over what it has done."""
