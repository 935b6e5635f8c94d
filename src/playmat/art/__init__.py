"""The SVG kit that all pictures share, for the browser, notebooks and paper.

Each drawing is centred on the origin, at the size asked for, and `shapes.at` puts it in its place.
All of it is SVG 1.1 with presentation attributes and no ids, so that it can be repeated in a page
with a strict content security policy, or go into a PDF.

    palette     named colours                   pieces      emblems, shields and pawns
    lettering   text that fits its box          robots      a portrait for any name
    cards       frames, backs and documents     pictograms  a picture for any other name
    power       the race's Power cards          icons, dice, spinner

The shapes themselves are data, in `sketches/`; `sketch` explains how to add one.
"""
