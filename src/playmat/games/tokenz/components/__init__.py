"""TokenZ's cards: reading, editing and drawing them."""
