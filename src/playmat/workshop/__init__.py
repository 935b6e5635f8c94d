"""The designer's sets, boards, decks and jobs. It knows no HTTP."""
