"""Bots play many games, so that a designer can measure one."""
