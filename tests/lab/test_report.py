import re
from base64 import b64encode
from hashlib import sha256
from html.parser import HTMLParser

import pytest

from playmat.lab.jobs import Job
from playmat.lab.report import POLICY, report
from playmat.lab.study import simulate
from tests.lab import sets

NAME = "<img src=x onerror=a()> & co"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.words = set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.words.append(data)

    def values(self, name):
        return [value for key, value in self.attributes if key == name]


@pytest.fixture(scope="module")
def html():
    decks = [sets.deck(NAME, NAME), sets.deck("Twins", "Left", "Right"), sets.deck("Plain")]
    options = {"cards": [*sets.CCG_CARDS, sets.robot(NAME)], "decks": decks}
    job = Job(game="ccg", options=options, games=12, seed=1, skill=True, trying=NAME)
    return report(simulate(job, jobs=1), link=lambda n: f"/games/{n}", command=f"playmat {NAME}")


@pytest.mark.slow
def test_the_findings_come_first_and_every_topic_has_its_section(html):
    assert Page(html).values("id") == [
        "findings",
        "what-changes",
        "wins",
        "matchups",
        "length",
        "endings",
        "cards",
        "skill-and-luck",
        "games-to-watch",
        "method",
    ]


def test_names_stay_text_and_the_page_needs_nothing_that_its_policy_forbids(html):
    page = Page(html)
    assert NAME in page.words
    assert not page.tags & {"img", "script", "link"}
    assert not page.values("style") + page.values("src")
    assert all(re.fullmatch(r"#[a-z-]+|/games/\d+", href) for href in page.values("href"))
    (style,) = re.findall("<style>(.*?)</style>", html, re.DOTALL)
    assert b64encode(sha256(style.encode()).digest()).decode() in POLICY
    assert POLICY in page.values("content")


def test_every_figure_has_its_interval(html):
    cells = re.findall(r'<td class="(?:figure|cell)[^"]*"><b>[^<]*\d%?</b>(.*?)</td>', html)
    assert len(cells) > 40
    assert all(re.search(r"\d%? to [+-]?\d", cell) for cell in cells)


@pytest.mark.parametrize("table", [sets.tokenz(), sets.race(), {"game": "tictactoe"}])
@pytest.mark.parametrize(
    ("stop", "lead"), [(None, "1 game between"), (lambda: True, "after 0 games")]
)
def test_one_game_or_none_still_makes_a_report(table, stop, lead):
    assert lead in report(simulate(Job(**table, games=1, skill=True), jobs=1, stop=stop))
