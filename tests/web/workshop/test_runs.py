"""The lab and the press, in real processes."""

import pickle
import subprocess
import sys

import psutil
import pypdfium2

from playmat.storage import limits
from playmat.workshop import job_queue
from playmat.workshop import limits as web_limits
from playmat.workshop.jobs import Errand
from tests.web.helpers import Site
from tests.web.workshop.helpers import FAULTY, Host, patiently, saved

RANDOM = {"seats": ["random", "random"], "seed": 1}
ENDLESS = RANDOM | {"games": 10**9}


def playing(host, run):
    return patiently(lambda: (host.must(f"runs/{run}", "GET") or {"done": -1})["done"])


def test_a_comparison_is_reported_and_replayed_after_a_restart(tmp_path):
    with Site(tmp_path) as site:
        host = Host(site)
        options = {"cards": saved("our-tokenz-starter")}
        versus = {"cards": saved(host.edit("our-tokenz-starter", 0, name="Mine")["set_id"])}
        order = RANDOM | {"games": 6, "options": options, "versus": versus}
        run = host.must("lab/tokenz/simulate", json=order)["id"]
        assert host.ending(run)["state"] == "done"
    with Site(tmp_path) as site:
        host = Host(site)
        assert "My starter deck, compared with The starter deck" in host.words(
            "/workshop/lab/tokenz"
        )
        assert site.get(f"/workshop/runs/{run}/files/results").json()["comparison"]
        report = site.get(f"/workshop/runs/{run}/report")
        assert 'href="#game-' in report.text
        assert "default-src 'none'" in report.headers["content-security-policy"]
        assert "#game-" not in host.page(f"/workshop/runs/{run}/files/report")

        match = site.table(host.must(f"runs/{run}/games/6")["id"]).match
        assert match.outcome
        assert match.game.options.cards[0].name == "Mine"

        host.must(f"runs/{run}", "DELETE")
        assert site.get(f"/workshop/runs/{run}/report").status_code == 404


def test_stopping_keeps_what_is_done_and_so_does_closing_the_server(tmp_path, monkeypatch):
    monkeypatch.setattr(web_limits, "ERRANDS", 2)
    with Site(tmp_path) as site:
        host = Host(site)
        first, waiting = (host.must("lab/tictactoe/simulate", json=ENDLESS)["id"] for _ in "ab")
        host.refused(503, "lab/tictactoe/simulate", json=ENDLESS)
        assert playing(host, first) > 0
        assert host.must(f"runs/{waiting}", "GET")["stage"] == "Waiting for its turn"
        host.must(f"runs/{waiting}/stop")
        assert host.ending(waiting)["parts"] == []
        assert "Under way" in host.words("/workshop")
    with Site(tmp_path) as site:
        ending = Host(site).ending(first)
        assert ending["state"] == "stopped"
        assert (
            site.get(f"/workshop/runs/{first}/files/results").json()["games"] == ending["games"] > 0
        )


def test_work_has_a_low_priority_and_ends_when_its_server_is_gone():
    order = {"game": "tictactoe", **ENDLESS}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with psutil.Popen(job_queue._COMMAND, process_group=0, **pipes) as work:
        pickle.dump(Errand("simulate", "tictactoe", order), work.stdin)
        work.stdin.flush()
        assert pickle.load(work.stdout).done
        assert work.nice() == min(19, psutil.Process().nice() + 10)
        family = [work, *work.children(recursive=True)]
        work.stdin.close()  # As the system does when the server is killed.
        patiently(lambda: not any(map(is_alive, family)))


def test_work_that_a_killed_server_left_is_said_to_be_lost(host):
    run = host.site.portal.call(
        host.site.registry.services.store.logbook.begin, "race", "tune", "T"
    )
    assert "Playmat was cut off" in host.words(f"/workshop/runs/{run.id}")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_work_that_will_not_stop_is_ended(host, monkeypatch):
    monkeypatch.setattr(
        job_queue, "_COMMAND", [sys.executable, "-c", "import time; time.sleep(600)"]
    )
    monkeypatch.setattr(web_limits, "STOP_SECONDS", 0.05)
    run = host.must("lab/tictactoe/simulate", json=ENDLESS)["id"]
    patiently(lambda: host.must(f"runs/{run}", "GET")["stage"] == "Starting")
    host.must(f"runs/{run}/stop")
    assert host.ending(run)["state"] == "stopped"


def test_work_that_dies_is_said_to_have_failed(host, monkeypatch):
    monkeypatch.setattr(job_queue, "_COMMAND", [sys.executable, "-c", ""])
    run = host.must("lab/tictactoe/simulate", json=ENDLESS)["id"]
    assert host.ending(run)["state"] == "failed"


def test_a_bad_job_is_refused_before_it_starts(host):
    for path, order, cause in [
        ("checkers/simulate", {"seats": ["os:system", "easy"]}, "A seat takes"),
        ("checkers/simulate", {"games": 0}, "games"),
        ("checkers/simulate", {"versus": {"rules": "chess"}}, "chess"),
        ("ccg/simulate", {"trying": "Nobody at all"}, "Nobody at all"),
        ("race/tune", {"aims": ["fun"], "trials": 2, "games": 20}, "no aim"),
    ]:
        assert cause in host.refused(422, f"lab/{path}", json=ENDLESS | order)


def test_only_so_many_results_are_kept(host, monkeypatch):
    monkeypatch.setattr(limits, "RUNS", 0)
    assert "Delete some" in host.refused(422, "print/checkers", json={})


def test_tuning_saves_a_new_board_and_leaves_the_old(host):
    tables = host.open("our-race").draft.value | {
        "locations": [{"name": "Meltdown", "space": 2, "battle_cards": [0, 0, 0]}],
        "megatron": [{"space": 4, "mark": 2}],
    }
    host.must("sets/our-race", json={"revision": 0, "tables": tables})
    old = host.designs()["My board"]
    order = {"options": {"board": saved(old.id)}, "aims": ["turns=9..30"], "trials": 3, "games": 20}
    run = host.must("lab/race/tune", json=RANDOM | order)["id"]
    ending = host.ending(run)

    assert host.designs()["My board"] == old
    assert host.designs()["My board, tuned"].id == ending["set_id"]
    assert host.open(ending["set_id"]).value() != host.open(old.id).value()
    change, *_ = host.site.get(f"/workshop/runs/{run}/files/results").json()["changes"]
    assert change["subject"] in host.words(f"/workshop/runs/{run}/report")


def test_a_card_whose_text_does_not_parse_prints_with_a_warning(host):
    cards = saved(host.bring(FAULTY.replace("lots", "1")))
    order = {
        "options": {"cards": cards},
        "cards": {"Mumble": 1},
        "paper": "letter",
        "backs": False,
    }
    run = host.must("print/ccg", json=order)["id"]
    ending = host.ending(run)
    pdf = pypdfium2.PdfDocument(host.site.get(f"/workshop/runs/{run}/files/pdf").content)
    assert ending["headline"] == f"{len(pdf)} pages, ready to print."
    assert round(pdf[0].get_width()) == 612
    assert ending["notes"][0] in host.words(f"/workshop/runs/{run}")
