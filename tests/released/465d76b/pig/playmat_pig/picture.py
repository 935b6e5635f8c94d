"""The game in a browser. Its styles are in `picture.css`."""

from html import escape

from playmat.plugin import Board, Choice, Picture, Scene

_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
"""For each face, its pips' places in a grid of three by three."""


class PigPicture(Picture):
    def __init__(self, goal: int) -> None:
        self._goal = goal

    def draw(self, scene: Scene) -> Board:
        view = scene.view
        scores = "".join(
            f"<label><b>{escape(name)}</b> {score} of {self._goal}"
            f'<progress max="{self._goal}" value="{score}"></progress></label>'
            for name, score in zip(scene.names, view["scores"], strict=True)
        )
        die = f'<svg viewBox="0 0 100 100" aria-hidden="true">{_die(view["die"])}</svg>'
        buttons = [Choice((action,), button=action.title()) for action in scene.actions]
        return Board(f"{scores}{die}<p>In the pot: {view['pot']}</p>", buttons)

    def cover(self) -> str:
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 240">'
            '<rect width="400" height="240" fill="#b8557a"/>'
            f'<g transform="translate(150 40)rotate(15)scale(1.3)">{_die(5)}</g></svg>'
        )


def _die(face: int) -> str:
    places = (divmod(int(place), 3) for place in _PIPS[face])
    pips = (f'<circle cx="{25 + 25 * x}" cy="{25 + 25 * y}" r="9"/>' for y, x in places)
    return f'<rect width="100" height="100" rx="16" fill="#fff"/>{"".join(pips)}'
