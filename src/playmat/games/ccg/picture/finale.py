"""What the game ends on: the winner's mightiest character, and everybody's hit points."""

from collections.abc import Iterable, Sequence

from playmat.games.ccg.picture import figures
from playmat.games.ccg.picture.context import DrawContext
from playmat.games.ccg.rules.cards import Card
from playmat.sdk.picture import Finale


def finale(ctx: DrawContext, decks: Sequence[Iterable[str]]) -> Finale:
    if not ctx.scene.outcome:
        return Finale()
    champions = (_champion(ctx, seat, decks[seat]) for seat in ctx.scene.outcome.winners)
    pictures = [
        ctx.scene.art((figures.gestalt_art if card.parts else figures.robot_art)(card.name))
        for card in champions
        if card
    ]
    points = (max(player["hit_points"], 0) for player in ctx.view["players"])
    score = " · ".join(f"{name} {left}" for name, left in zip(ctx.names, points, strict=True))
    return Finale(pictures, f"Hit points: {score}")


def _champion(ctx: DrawContext, seat: int, deck: Iterable[str]) -> Card | None:
    """From those in play, a gestalt before all others. With none in play, from the deck."""
    in_play = [piece["card"] for piece in ctx.view["pieces"].values() if piece["seat"] == seat]
    for names in (in_play, deck):
        if robots := [ctx.cards[name] for name in names if ctx.cards[name].is_robot]:
            return max(robots, key=lambda card: (bool(card.parts), card.strength + card.endurance))
    return None
