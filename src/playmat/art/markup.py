"""Builds SVG and HTML in which a user's text can only ever be text."""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from itertools import compress
from typing import TypeAlias

from markupsafe import Markup

Child: TypeAlias = "str | int | Iterable[Child] | None"

_VOID = frozenset({"br", "hr", "img"})
# A board is hundreds of elements, and `Markup()` spends longer on its checks than we do on one.
_unchecked = str.__new__


def tag(name: str, /, *children: Child, **attributes: object) -> Markup:
    """An element. Text is escaped, lists are flattened, and None and False are left out.

    `class_` gives `class`, `data_key` gives `data-key`, and True gives an empty attribute.
    `written` takes attributes that are markup already, from `written_attributes`.
    """
    parts = ["<", name]
    for keyword, value in attributes.items():
        if value is not None:
            parts.append(_attribute(keyword, value))
    parts.append(">")
    if name not in _VOID:
        _flattened(children, parts).append(f"</{name}>")
    return _unchecked(Markup, "".join(parts))


@lru_cache(maxsize=8192, typed=True)
def stock_tag(name: str, /, *children: str | int | None, **attributes: object) -> Markup:
    """`tag`, remembered, for a small element that is the same in frame after frame."""
    return tag(name, *children, **attributes)


def written_attributes(**attributes: object) -> Markup:
    """Attributes apart from any element, so that many elements can share one keyed part."""
    return _unchecked(Markup, "".join(map(_attribute, attributes, attributes.values())))


def fragment(*children: Child) -> Markup:
    return _unchecked(Markup, "".join(_flattened(children, [])))


def svg(width: float, height: float, /, *children: Child, **attributes: object) -> Markup:
    """A drawing that scales to its box, valid both within a page and as a file of its own."""
    box = f"0 0 {width:g} {height:g}"
    return tag("svg", children, xmlns="http://www.w3.org/2000/svg", viewBox=box, **attributes)


def classes(*always: str, **when: object) -> str:
    """A class attribute: `classes("card", is_turned=True)` gives `card is-turned`."""
    return " ".join([*always, *map(_attribute_name, compress(when, when.values()))])


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


@lru_cache(maxsize=16384, typed=True)
def _attribute(keyword: str, value: object) -> str:
    if value is None or value is False:
        return ""
    if keyword == "written":
        return Markup.escape(value)
    if isinstance(value, float):
        value = f"{round(value, 2) + 0:g}"
    return f' {_attribute_name(keyword)}="{"" if value is True else escape(str(value))}"'


def _flattened(children: Iterable[Child], parts: list[str]) -> list[str]:
    for child in children:
        if type(child) is Markup:
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, (str, int)):
            parts.append(escape(str(child)))
        else:
            _flattened(child, parts)
    return parts
