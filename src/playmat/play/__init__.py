"""Running a match, with no input or output of its own."""
