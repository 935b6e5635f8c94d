"""Bots for TokenZ."""
