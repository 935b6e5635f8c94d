"""The race in the browser, drawn so that a child who cannot read can play it."""

from markupsafe import Markup

from playmat.art.markup import fragment, svg
from playmat.games.race.game import Race
from playmat.games.race.picture import choices, cues, faces
from playmat.games.race.picture.account import account
from playmat.games.race.picture.arena import arena, spinner
from playmat.games.race.picture.layout import UPRIGHT, WIDE, Layout
from playmat.games.race.picture.seats import hand, plates
from playmat.games.race.picture.track import landings, track
from playmat.sdk.picture import Board, Cue, Picture, Scene


class RacePicture(Picture):
    def __init__(self, game: Race) -> None:
        self._board = game.options.board

    def draw(self, scene: Scene) -> Board:
        layout = UPRIGHT if scene.narrow else WIDE
        words, city, foot = self._common(scene, layout)
        table = svg(
            layout.width,
            layout.height,
            city,
            landings(scene, self._board, layout),
            hand(scene, layout.hand),
            foot,
            role="group",
            aria_label="Spinners and cards",
        )
        html = fragment(words, table)
        if not scene.actions:
            return Board(html)
        return Board(html, choices.choices(scene.view), choices.prompt(scene.view))

    def cue(self, scene: Scene) -> Cue:
        return cues.cue(scene)

    def cover(self) -> str:
        return faces.lid()

    def art(self, name: str) -> str | None:
        return faces.face(self._board, name)

    def _common(self, scene: Scene, layout: Layout) -> tuple[Markup, Markup, Markup]:
        """The parts that look the same whether or not the reader is to act."""
        foot = fragment(
            spinner(scene, "autobot", layout.autobot_spinner),
            spinner(scene, "enemy", layout.enemy_spinner),
            arena(scene, layout.arena),
            plates(scene, layout.seats),
        )
        return account(scene), track(scene, self._board, layout), foot
