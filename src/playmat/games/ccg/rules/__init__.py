"""The rules of the card game.

`state` runs a stack of small steps over a `position`. `opening`, `turn` and `battle` give the order
of play, `actions` lists the names of what a seat can do, and `events` what is told of it.
"""
