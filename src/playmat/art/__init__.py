"""The SVG drawings that all games share, for the browser, notebooks and paper.

Each drawing is centred on the origin, at the size asked for, and `shapes.at` puts it in its place.
All of it is SVG 1.1 with presentation attributes and no ids, so that it can be repeated in a page
with a strict content security policy, or go into a PDF.

The shapes themselves are data, in `sketches/`; `sketch` explains how to add one.
"""
