"""Live matches: who sits and watches, the commands that they give, and the frames they see."""
