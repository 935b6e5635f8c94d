"""Checkers, from the back of the race board."""
