"""Work for a runner that plays nothing, and notes what it was given."""

import os
import time
from dataclasses import dataclass, field


@dataclass
class Done:
    numbers: list = field(default_factory=list)
    processes: set = field(default_factory=set)

    @property
    def games(self):
        return len(self.numbers)

    def add(self, other):
        self.numbers += other.numbers
        self.processes |= other.processes


@dataclass
class FakeWork:
    seconds: float = 0
    hangs_from: float = float("inf")
    dies_at: int = -1

    def play(self, numbers):
        if self.dies_at in numbers:
            os._exit(1)
        hangs = numbers and numbers[-1] >= self.hangs_from
        time.sleep(3600 if hangs else self.seconds * len(numbers))
        return Done(list(numbers), {os.getpid()} if numbers else set())
