"""The race in the browser, drawn so that a child who cannot read can play it."""

from playmat.art.markup import fragment, svg
from playmat.core.picture import Board, Cue, Picture, Scene
from playmat.games.race import board
from playmat.games.race.picture import choices, cues, faces
from playmat.games.race.picture.account import account
from playmat.games.race.picture.arena import arena, spinner
from playmat.games.race.picture.layout import UPRIGHT, WIDE
from playmat.games.race.picture.seats import hand, plates
from playmat.games.race.picture.track import track


class RacePicture(Picture):
    is_alike_for_all = True

    def __init__(self, printed: board.Board) -> None:
        self._board = printed

    def draw(self, scene: Scene) -> Board:
        layout = UPRIGHT if scene.narrow else WIDE
        table = svg(
            layout.width,
            layout.height,
            track(scene, self._board, layout),
            hand(scene, layout.hand),
            spinner(scene, "autobot", layout.autobot_spinner),
            spinner(scene, "enemy", layout.enemy_spinner),
            arena(scene, layout.arena),
            plates(scene, layout.seats),
            role="group",
            aria_label="Spinners and cards",
        )
        html = fragment(account(scene), table)
        if not scene.actions:
            return Board(html)
        return Board(html, choices.choices(scene.view), choices.prompt(scene.view))

    def cue(self, scene: Scene) -> Cue:
        return cues.cue(scene)

    def cover(self) -> str:
        return faces.lid()

    def art(self, name: str) -> str | None:
        return faces.face(self._board, name)
