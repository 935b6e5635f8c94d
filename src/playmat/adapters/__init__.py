"""Every game in the forms that research libraries expect. Each module needs the `rl` extra."""
