"""The Transformers customizable card game."""
