"""Print-and-play PDFs, from the same art as the screen."""

from playmat.printing.order import KINDS, MAX_CARDS, Order, Printout

__all__ = ["KINDS", "MAX_CARDS", "Order", "Printout"]
