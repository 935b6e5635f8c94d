"""TokenZ, a card game of dice and multiplication."""
