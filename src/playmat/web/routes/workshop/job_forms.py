"""What the lab's form and the press's both offer: the games, their options and past results."""

from collections.abc import Collection

from playmat.games.catalog import default_game
from playmat.sdk.game import Game
from playmat.web import option_forms
from playmat.web.routes.workshop.jobs import described
from playmat.workshop.designs import Studio
from playmat.workshop.job_queue import Runner
from playmat.workshop.option_choices import offers
from playmat.workshop.sets import workshop_games


def chosen_game(game_id: str) -> Game:
    return default_game(game_id) if game_id else workshop_games()[0]


async def desk(
    studio: Studio, runner: Runner, game: Game, choose: str, kinds: Collection[str]
) -> dict[str, object]:
    """A template's values, with the game's runs of these kinds."""
    offered, runs = await offers(studio, game, choose), await runner.logbook.runs()
    return {
        "game": game,
        "games": workshop_games(),
        "form": option_forms.form(game, without=offered.option_names),
        "offers": offered,
        "choose": choose,
        "runs": [
            described(run, runner) for run in runs if run.game == game.id and run.kind in kinds
        ],
    }
