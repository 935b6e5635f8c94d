"""What a program could rely on in the release: names, flags, options, routes and examples."""

import inspect
import json
import pkgutil
import runpy
import shutil
import subprocess
import sys

import pytest

import playmat
from tests.released.helpers import RELEASE, kept

SURFACE = kept("surface.json")
PROGRAMS = RELEASE / "programs"


@pytest.mark.parametrize("name", SURFACE["names"])
def test_a_public_name_imports_and_takes_the_same_arguments(name):
    found, then = pkgutil.resolve_name(name), SURFACE["names"][name]
    if then is None:
        return
    signature = inspect.signature(found)

    def names(*kinds, among=then):
        return [each["name"] for each in among if each["kind"] in kinds]

    in_order = names("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
    bound = signature.bind(*in_order, **dict.fromkeys(names("KEYWORD_ONLY", "VAR_KEYWORD")))
    for each in names("POSITIONAL_OR_KEYWORD"):
        assert bound.arguments.get(each) == each, "It has lost its name or its place."
    for given in (then, [each for each in then if each["required"]]):
        by_name = names("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY", among=given)
        signature.bind(*names("POSITIONAL_ONLY", among=given), **dict.fromkeys(by_name))


@pytest.mark.parametrize("name", SURFACE["commands"])
def test_a_command_still_has_every_flag(name, command):
    """`--help` ends it once the line has been parsed, so nothing is run."""
    command(f"{name} {' '.join(SURFACE['commands'][name])} --help")
    command(f"{name} --no-such-flag --help", code=2)


@pytest.mark.parametrize("game", SURFACE["options"])
def test_a_game_still_takes_every_value_of_its_options(game):
    for option, values in SURFACE["options"][game].items():
        for value in values:
            assert playmat.load(game, **{option: value}).new_state().legal_actions()


def fields(document, schema, place):
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if "type" in schema:
        yield (*place, schema["type"])
    for name in schema.get("required", ()):
        yield (*place, name, "required")
    for name, inner in schema.get("properties", {}).items():
        yield from fields(document, inner, (*place, name))
    for inner in schema.get("anyOf", ()):
        yield from fields(document, inner, place)
    if "items" in schema:
        yield from fields(document, schema["items"], (*place, "items"))


def facts(document):
    """What an OpenAPI document offers, and what it demands of a request, as sets of paths."""
    found = set()
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            for part, body in {"body": route.get("requestBody", {}), **route["responses"]}.items():
                for kind, content in body.get("content", {}).items():
                    found.update(fields(document, content["schema"], (path, method, part, kind)))
            for each in route.get("parameters", ()):
                asked = {"properties": {each["name"]: each["schema"]}}
                asked["required"] = [each["name"]] if each.get("required") else []
                found.update(fields(document, asked, (path, method, each["in"])))
    demands = {fact for fact in found if fact[-1] == "required" and not fact[2].isdigit()}
    return found - demands, demands


def test_the_routes_offer_all_that_they_did_and_demand_no_more(client):
    offered, demanded = facts(kept("openapi.json"))
    offers, demands = facts(client.get("/openapi.json").json())
    assert offered - offers == set()
    old_routes = {fact[:2] for fact in offered}
    assert {fact for fact in demands - demanded if fact[:2] in old_routes} == set()


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(path.name for path in PROGRAMS.glob("manual_*.py")))
def test_an_example_from_the_releases_manual_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(PROGRAMS / name))


def test_the_releases_socket_client_plays_a_game(client, capsys):
    runpy.run_path(str(PROGRAMS / "socket_client.py"))["play"](str(client.base_url))
    assert "Winners: " in capsys.readouterr().out


@pytest.mark.slow
def test_the_releases_plugin_and_bot_are_simulated_and_played(with_pig, tmp_path):
    shutil.copy(PROGRAMS / "own_bot.py", tmp_path)

    def run(line):
        settings = {"cwd": tmp_path, "env": with_pig, "stdin": subprocess.DEVNULL}
        return subprocess.check_output([sys.executable, "-m", "playmat", *line.split()], **settings)

    seats = "--seats own_bot:Gambler,random --set goal=20 --seed 1"
    results = json.loads(run(f"simulate pig {seats} --games 2 --jobs 1 --json"))
    assert sum(results["wins_by_bot"]) == 2
    played = run("play pig --seats easy,random --set goal=20 --seed 1")
    assert all(words in played for words in (b" rolls a ", b"In the pot: ", b"first to the goal"))


def test_the_releases_plugin_draws_its_board_its_cover_and_its_rules(ana):
    table = ana.sit_down("pig", {"goal": 100})
    ana.sees(table, "0 of 100", "In the pot: 0")
    page = ana.page(f"/tables/{table}")
    assert "/games/pig/picture.css" in page
    assert "progress" in ana.page("/games/pig/picture.css")
    assert "#b8557a" in ana.page("/games/pig/cover.svg")
    assert "Each roll goes into the pot." in page
