"""Starting a job from a form: its title, and copies of the designs that its options name."""

from dataclasses import replace
from functools import partial

from playmat.core.text import counted, listed
from playmat.games.catalog import default_game
from playmat.printing import Order
from playmat.workshop import job_tasks
from playmat.workshop.designs import DesignLibrary
from playmat.workshop.jobs import JobQueue
from playmat.workshop.option_choices import named, resolved


async def start_printing(library: DesignLibrary, queue: JobQueue, order: Order) -> str:
    game = default_game(order.game)
    options = await resolved(library, game, order.options, for_paper=True)
    values = [
        entry
        for value in order.options.values()
        for entry in (value if isinstance(value, list) else [value])
    ]
    designs = [design for value in values if (design := await named(library, game, value))]
    decks = [each for each in designs if each.is_deck]
    title = listed(each.name for each in decks or designs) or game.title
    if order.cards:
        title = f"{counted(sum(order.cards.values()), 'card')} from {title}"
    elif order.changed:
        title = f"The new and changed cards of {title}"
    task = partial(job_tasks.print_pdf, replace(order, game=game.id, options=options))
    return await queue.start(game.id, "print", title, task)
