"""What a game may offer besides its rules, as the classes that it subclasses."""
