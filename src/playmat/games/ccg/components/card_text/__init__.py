"""A card's text: reading it into abilities, and writing them back."""
