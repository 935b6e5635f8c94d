"""The race's bots and its analysis for the coach."""
