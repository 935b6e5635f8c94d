"""The card game's sets and decks: reading, checking, editing and drawing them."""
