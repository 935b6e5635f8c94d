"""Bots and analysis for the card game. They know no card by name, and read each one's text."""
