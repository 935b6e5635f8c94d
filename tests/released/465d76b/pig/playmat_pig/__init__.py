"""The dice game Pig: a sixth game for Playmat, in a package of its own."""
