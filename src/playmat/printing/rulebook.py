"""A game's rules as plain data, which `rulebook.typ` sets. No text is ever read as Typst."""

from collections.abc import Collection
from typing import Any, TypeAlias

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

Node: TypeAlias = dict[str, Any]


def rulebook(markdown: str, without: Collection[str]) -> list[Node]:
    """The blocks under the title, but for the sections that have these headings."""
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    blocks, is_wanted = [], True
    for block in SyntaxTreeNode(tokens).children:
        if block.type == "heading":
            is_wanted = block.children[0].content not in without
        if is_wanted and block.tag != "h1":
            blocks.append(_node(block))
    return blocks


def _node(node: SyntaxTreeNode) -> Node:
    return {
        "type": node.type,
        "tag": node.tag,
        "text": "" if node.children else node.content,
        "children": [_node(child) for child in node.children],
    }
