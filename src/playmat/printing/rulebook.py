"""A game's rules as plain data, which `rulebook.typ` sets. No text is ever read as Typst."""

from collections.abc import Collection
from typing import TypedDict

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode


class MarkdownNode(TypedDict):
    """An element of parsed Markdown."""

    type: str
    tag: str
    text: str
    children: list["MarkdownNode"]


def rulebook(markdown: str, without: Collection[str]) -> list[MarkdownNode]:
    """The blocks under the title, but for the sections that have these headings."""
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    blocks, is_wanted = [], True
    for block in SyntaxTreeNode(tokens).children:
        if block.type == "heading":
            is_wanted = block.children[0].content not in without
        if is_wanted and block.tag != "h1":
            blocks.append(_node(block))
    return blocks


def _node(node: SyntaxTreeNode) -> MarkdownNode:
    return {
        "type": node.type,
        "tag": node.tag,
        "text": "" if node.children else node.content,
        "children": [_node(child) for child in node.children],
    }
