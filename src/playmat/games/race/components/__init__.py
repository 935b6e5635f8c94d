"""The race's board as a file: reading, checking, editing and writing it."""
