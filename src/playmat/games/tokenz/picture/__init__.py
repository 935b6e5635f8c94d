"""TokenZ in the browser."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import ClassVar, Final

from markupsafe import Markup

from playmat.art.markup import fragment, tag
from playmat.core.state import View
from playmat.games.tokenz.components.face import back, face
from playmat.games.tokenz.game import TokenZ
from playmat.games.tokenz.picture import arena, cues, sides, times
from playmat.games.tokenz.picture.battle import Battle, battle_on_show
from playmat.games.tokenz.picture.cover import cover
from playmat.games.tokenz.picture.pack import BACK, Pack
from playmat.games.tokenz.rules.phases import CHOOSE_ROLE, ROLL
from playmat.sdk.picture import Board, Choice, Cue, Picture, Scene

_face: Final = lru_cache(512)(face)


class TokenZPicture(Picture):
    switches: ClassVar[Mapping[str, str]] = {cues.PRACTICE: "Practice: I work out the product"}

    def __init__(self, game: TokenZ) -> None:
        self._pack, self._times = Pack(game.deck.cards), times.TimesCard(game.times_table())

    def draw(self, scene: Scene) -> Board:
        battle, blank = battle_on_show(scene, self._pack.named), cues.PRACTICE in scene.switches
        far, near = (
            self._lane(scene, battle, seat, blank) for seat in (1 - scene.near, scene.near)
        )
        html = fragment(
            tag("div", self._side(scene, battle, 1 - scene.near), class_="edge far"),
            tag("div", far, arena.verdict(scene, battle), near, class_="arena"),
            self._times.on_the_table(scene, battle.fighters, blank=blank),
            sides.pile(scene),
            tag("div", self._side(scene, battle, scene.near), class_="edge near"),
        )
        return Board(tag("div", html, class_="mat"), list(_choices(scene)))

    def cue(self, scene: Scene) -> Cue:
        return cues.cue(scene)

    def is_watched_by_all(self, view: View) -> bool:
        return bool(view["phase"] == ROLL)

    def cover(self) -> str:
        return cover(self._pack.by_art.values())

    def art(self, name: str) -> str | None:
        if card := self._pack.by_art.get(name):
            return _face(card)
        if name in (times.WHOLE, times.BLANK):
            return self._times.document(blank=name == times.BLANK)
        if name == BACK:
            return back()
        return sides.treasure_art() if name == sides.TREASURE else arena.dice_art().get(name)

    def _lane(self, scene: Scene, battle: Battle, seat: int, blank: bool) -> Markup:
        strip = times.strip(battle.fighters[seat], self._times.rolls, blank=blank)
        return arena.lane(scene, self._pack, battle, seat, strip)

    def _side(self, scene: Scene, battle: Battle, seat: int) -> Markup:
        return fragment(
            sides.plate(scene, battle, seat),
            sides.hand(scene, self._pack, seat),
            sides.spoils(scene, self._pack, battle, seat),
        )


def _choices(scene: Scene) -> Iterator[Choice]:
    """A card is picked up, and then put into the battle or played with the big button."""
    view = scene.view
    if view["phase"] == CHOOSE_ROLE:
        for action in scene.actions:
            note = f"{action.capitalize()}: {scene.wording.action(view, action)}"
            yield Choice((action,), button=action.capitalize(), note=note, main=True)
    elif scene.actions:
        button = "Attack" if view["attacker"] == scene.to_act else "Defend"
        for name, pick in sides.held(scene):
            play = f"play {name}"
            yield Choice((play,), (pick,), button, scene.wording.action(view, play), main=True)
            yield Choice((play,), (pick, arena.BATTLE))
