from playmat.lab.jobs import Job
from playmat.lab.report import report
from playmat.lab.study import record, simulate

job = Job(game="tictactoe", seats=["normal", "random"], games=50, seed=1)
results = simulate(job, jobs=1)  # As --json gives them. It also takes progress= and stop=.
page, third_game = report(results), record(job, 3)
