"""Bots and analysis for tic-tac-toe."""
