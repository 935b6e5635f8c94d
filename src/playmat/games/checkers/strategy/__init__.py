"""Bots and analysis for checkers. docs/checkers-engine.md tells how the search works."""
