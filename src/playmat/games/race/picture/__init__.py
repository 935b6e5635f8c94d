"""The race in the browser, drawn so that a child who cannot read can play it."""

from functools import partial

from markupsafe import Markup

from playmat.art.markup import fragment, svg
from playmat.games.race.game import Race
from playmat.games.race.picture import arena, choices, cues, faces
from playmat.games.race.picture.layout import UPRIGHT, WIDE, RaceScene
from playmat.games.race.picture.route import route
from playmat.games.race.picture.screen_reader import contest, description
from playmat.games.race.picture.seats import hand, nameplates
from playmat.games.race.picture.track import landings, track
from playmat.games.race.rules.events import BATTLE_LOST, BATTLE_WON, DREW, MOVED
from playmat.games.race.rules.view import RaceView
from playmat.sdk.picture import Board, Cue, Picture

_ANIMATED = {kind.name for kind in (MOVED, DREW, BATTLE_WON, BATTLE_LOST)}
"""The events that set a pawn or a card moving outside the arena."""


class RacePicture(Picture[RaceView]):
    def __init__(self, game: Race) -> None:
        self._board = game.options.board

    def draw(self, scene: RaceScene) -> Board:
        view, spun = scene.view, (contest(scene), *arena.contents(scene))
        # Most frames are spins that leave all the rest as it was.
        facts = (
            (view["seats"], view["locations"], view["power_pile"], view["turn"], scene.outcome),
            [event for event in scene.events if event.kind in _ANIMATED],
            view if scene.actions else None,
            spun,
        )
        html = scene.part("board", facts, partial(self._whole, scene, *spun))
        if not scene.actions:
            return Board(html)
        return Board(html, choices.choices(scene.view), choices.prompt(scene.view))

    def cue(self, scene: RaceScene) -> Cue:
        return cues.cue(scene)

    def cover(self) -> str:
        return faces.cover()

    def art(self, name: str) -> str | None:
        return faces.face(self._board, name)

    def _whole(self, scene: RaceScene, lines: Markup, *spun: Markup) -> Markup:
        layout = UPRIGHT if scene.narrow else WIDE
        path = route(self._board, layout.city)
        drawing = svg(
            layout.width,
            layout.height,
            track(scene, path, layout),
            landings(scene, path, layout),
            hand(scene, layout.hand),
            arena.arena(layout, *spun),
            nameplates(scene, layout.seats),
            role="group",
            aria_label="Spinners and cards",
        )
        return fragment(description(scene, lines), drawing)
