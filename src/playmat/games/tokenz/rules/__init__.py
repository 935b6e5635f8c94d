"""The rules of TokenZ."""
