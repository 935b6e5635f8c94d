"""The games, a folder for each, and the catalog that finds them."""
