"""What the lab's form and the printing form offer: the games, their options and past jobs."""

from playmat.games.catalog import default_game
from playmat.sdk.game import Game
from playmat.storage.jobs import JobKind
from playmat.web import option_forms
from playmat.workshop.designs import DesignLibrary
from playmat.workshop.jobs import JobQueue
from playmat.workshop.option_choices import offers
from playmat.workshop.sets import workshop_games


def chosen_game(game_id: str) -> Game:
    return default_game(game_id) if game_id else workshop_games()[0]


async def form_values(
    library: DesignLibrary, queue: JobQueue, game: Game, choose: str, *kinds: JobKind
) -> dict[str, object]:
    """A template's values, with the game's jobs of these kinds."""
    offered = await offers(library, game, choose)
    return {
        "game": game,
        "games": workshop_games(),
        "form": option_forms.form(game, without=offered.option_names),
        "offers": offered,
        "choose": choose,
        "jobs": [job for job in await queue.jobs() if job.game == game.id and job.kind in kinds],
    }
