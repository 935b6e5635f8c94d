"""Print-and-play PDFs, from the same art as the screen.

selection   the parts that an order asks for     sheets    rows of cutouts, and their backs
press       a drawing made ready for paper       tiles     a board over several sheets
ink         the same drawing, mostly white       rulebook  the rules, from their Markdown
typefaces   the fonts                            document  all of it, set by `document.typ`
"""

from playmat.printing.document import make_pdf
from playmat.printing.order import KINDS, MAX_CARDS, PAPERS, Order, Printout
from playmat.printing.selection import kinds_of

__all__ = ["KINDS", "MAX_CARDS", "PAPERS", "Order", "Printout", "kinds_of", "make_pdf"]
