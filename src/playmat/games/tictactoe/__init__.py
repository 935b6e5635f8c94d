"""Tic-tac-toe, from the back of the race board."""
