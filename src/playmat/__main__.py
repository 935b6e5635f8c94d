"""Runs the command, for `python -m playmat`."""

from playmat.cli import main

if __name__ == "__main__":
    main()
