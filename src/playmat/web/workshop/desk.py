"""What the lab's form and the press's both offer: the games, their options and past results."""

from collections.abc import Collection

from playmat.core.game import Game
from playmat.web import house_rules
from playmat.web.pictures import shelved
from playmat.web.workshop.choosing import offers
from playmat.web.workshop.run_routes import described
from playmat.web.workshop.runner import Runner
from playmat.web.workshop.sets import workshop_games
from playmat.web.workshop.studio import Studio


def chosen_game(game_id: str) -> Game:
    return shelved(game_id) if game_id else workshop_games()[0]


async def desk(
    studio: Studio, runner: Runner, game: Game, choose: str, kinds: Collection[str]
) -> dict[str, object]:
    """A template's values, with the game's runs of these kinds."""
    offered, runs = await offers(studio, game, choose), await runner.logbook.runs()
    return {
        "game": game,
        "games": workshop_games(),
        "form": house_rules.form(game, without=offered.option_names),
        "offers": offered,
        "choose": choose,
        "runs": [
            described(run, runner) for run in runs if run.game == game.id and run.kind in kinds
        ],
    }
