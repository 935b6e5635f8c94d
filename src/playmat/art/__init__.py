"""The SVG kit that all pictures share, for the browser, notebooks and paper."""
