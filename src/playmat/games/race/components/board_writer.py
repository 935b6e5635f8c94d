"""Writes a board's settings as a TOML file, with a comment on what each part means."""

from typing import TypedDict

import tomlkit

from playmat.core.text import tidy
from playmat.sdk.components import Row

_FILE = """\
# The board, cards and spinners of the race to Megatron.
# Check it with `playmat cards check race FILE`, and play on it with `--set board=FILE`.

# Every section of each spinner. Pawns move by the Autobot spinner.
[spinners]
{spinners}
# How many there are of each Power card. An Energon card can add any number.
[power_cards]
{power_cards}
# The enemy locations, in the order of the path.
#   space         its Battle space, counted from Headquarters, which is 0
#   battle_cards  what each of its three cards adds to the enemy's spin
{locations}
# space  the last of the path
# mark   how many steps up from 0 Megatron is on the sliding scorer
[megatron]
{megatron}"""


class BoardSettings(TypedDict):
    """A board under the headings of its file, faulty or not."""

    spinners: Row
    power_cards: Row
    location: list[Row]
    megatron: Row


def as_toml(data: BoardSettings) -> str:
    return _FILE.format(
        spinners=_settings(data["spinners"]),
        power_cards=_settings(data["power_cards"]),
        locations="".join(f"\n[[location]]\n{_settings(each)}" for each in data["location"]),
        megatron=_settings(data["megatron"]),
    )


def _settings(row: Row) -> str:
    return tomlkit.dumps({key: _plain(cell) for key, cell in row.items()})


def _plain(cell: object) -> object:
    """A cell as whole numbers or text, whatever was typed into it."""
    if isinstance(cell, list):
        return list(map(_plain, cell))
    return cell if type(cell) is int else tidy(str(cell))
