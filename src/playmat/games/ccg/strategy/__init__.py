"""The card game's bots. They know no card by name, and read each one's words."""
