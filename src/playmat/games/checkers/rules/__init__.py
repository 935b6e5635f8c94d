"""The rules of checkers."""
