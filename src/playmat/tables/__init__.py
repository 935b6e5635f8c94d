"""Live matches: seats, the order of actions, bot turns and storage. It knows no HTTP."""
