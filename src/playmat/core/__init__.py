"""What every game shares: states, options, events, matches and records."""
