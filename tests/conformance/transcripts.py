"""A stored playthrough of each game: a record, and the transcript that it gives today.

    python -m tests.conformance.transcripts

rewrites the transcripts, so that a change of rules, words or board shows as a diff, and records a
game that has no playthrough yet. It never rewrites a record: those must replay for ever.
"""

import io
from pathlib import Path
from random import Random

from rich.console import Console

from playmat import CHANCE, make_bot
from playmat.core.files import write_atomically
from playmat.core.match import Match, replay
from playmat.core.record import Record, Seat
from playmat.core.state import draw_outcome
from playmat.games.catalog import all_games, game_type

COMMAND = "python -m tests.conformance.transcripts"
FOLDER = Path(__file__).with_name("playthroughs")
COLUMNS = 80


def drawn(game, view, names):
    console = Console(file=io.StringIO(), width=COLUMNS, color_system=None, legacy_windows=False)
    console.print(game.terminal_board(view, names))
    return "\n".join(line.rstrip() for line in console.file.getvalue().splitlines())


def transcript(file):
    record = Record.from_json(file.read_text(encoding="utf-8"))
    match, error = replay(game_type(record.game), record)
    assert error is None, error
    game, wording, state = match.game, match.game.wording(match.names), match.game.new_state()
    lines = []
    for number, step in enumerate(match.steps):
        if number == len(match.steps) // 2:
            lines.append(f"\n{drawn(game, state.view(0), match.names)}\n")
        if step.seat is None:
            lines.append(f"~ {step.action} ({dict(state.chance_outcomes())[step.action]:.3f})")
        else:
            prompt = wording.prompt(state.view(step.seat), step.seat)
            choices = " | ".join(state.legal_actions())
            lines += [f"{match.names[step.seat]}: {prompt} [{choices}]", f"> {step.action}"]
        state.apply(step.action)
        told = (wording.event(event.seen_by(0)) for event in step.events)
        lines += [f"    {sentence}" for sentence in told if sentence]
    ending = [drawn(game, state.view(0), match.names), "", wording.outcome(match.outcome)]
    return "\n".join([f"{game.title}, as {match.names[0]} sees it", "", *lines, "", *ending, ""])


def new_record(game):
    match = Match(game, [Seat(name=name, player="normal") for name in game.seat_names()])
    state, rng, bot = match.state, Random(game.id), make_bot("normal", game, seed=1)
    while not state.is_over:
        if state.to_act is CHANCE:
            match.play(draw_outcome(state, rng))
        else:
            match.play(bot.choose(state.resample(state.to_act, rng)))
    return match.record()


def main():
    for kind in all_games():
        if not (file := FOLDER / f"{kind.id}.json").exists():
            write_atomically(file, new_record(kind.load({})).to_json())
    for file in sorted(FOLDER.glob("*.json")):
        write_atomically(file.with_suffix(".txt"), transcript(file))


if __name__ == "__main__":
    main()
