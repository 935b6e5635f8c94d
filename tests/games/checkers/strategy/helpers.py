from playmat.games.checkers.strategy.search import following


def wandered(state, plies):
    """Where Kings can get to in so many quiet plies, without meeting any position twice."""
    if not plies:
        return state
    for moved in (following(state, action) for action in state.legal_actions()):
        fresh = (
            moved.quiet_positions
            and moved.position not in moved.quiet_positions
            and not moved.can_capture
        )
        if fresh and (end := wandered(moved, plies - 1)):
            return end
    return None
