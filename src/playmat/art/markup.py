"""Builds SVG and HTML in which a user's text can only ever be text."""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import TypeAlias

from markupsafe import Markup

Child: TypeAlias = "str | int | Iterable[Child] | None"

_VOID = frozenset({"br", "hr", "img"})


def tag(name: str, /, *children: Child, **attributes: object) -> Markup:
    """An element. Text is escaped, lists are flattened, and None and False are left out.

    `class_` gives `class`, `data_key` gives `data-key`, and True gives an empty attribute.
    """
    written = "".join(
        f' {_attribute_name(key)}="{_attribute_value(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    if name in _VOID:
        return Markup(f"<{name}{written}>")
    return Markup(f"<{name}{written}>{_content(children)}</{name}>")


def fragment(*children: Child) -> Markup:
    return Markup(_content(children))


def svg(width: float, height: float, /, *children: Child, **attributes: object) -> Markup:
    """A drawing that scales to its box, valid both within a page and as a file of its own."""
    box = f"0 0 {width:g} {height:g}"
    return tag("svg", children, xmlns="http://www.w3.org/2000/svg", viewBox=box, **attributes)


def classes(*always: str, **when: object) -> str:
    """A class attribute: `classes("card", is_turned=True)` gives `card is-turned`."""
    return " ".join([*always, *(_attribute_name(name) for name, on in when.items() if on)])


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _attribute_value(value: object) -> str:
    if value is True:
        return ""
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))


def _content(child: Child) -> str:
    if child is None or child is False:
        return ""
    if isinstance(child, Markup):
        return child
    if isinstance(child, str | int):
        return escape(str(child))
    return "".join(map(_content, child))
