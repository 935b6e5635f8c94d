"""TokenZ's bots and its analysis for the coach."""
