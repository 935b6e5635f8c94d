"""A board's settings as a file, with a comment on what each part means."""

import json
from collections.abc import Mapping
from typing import Any

from playmat.core.text import tidy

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


def as_toml(data: Mapping[str, Any]) -> str:
    return _FILE.format(
        spinners=_settings(data["spinners"]),
        power_cards=_settings(data["power_cards"]),
        locations="".join(f"\n[[location]]\n{_settings(each)}" for each in data["location"]),
        megatron=_settings(data["megatron"]),
    )


def _settings(table: Mapping[str, object]) -> str:
    return "".join(f"{_key(key)} = {_value(value)}\n" for key, value in table.items())


def _key(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else _value(key)


def _value(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return str(value) if type(value) is int else json.dumps(tidy(str(value)), ensure_ascii=False)
