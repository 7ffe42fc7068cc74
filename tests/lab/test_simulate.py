import asyncio
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

from harness import extras, plugins
from harness.cli import main
from harness.errors import UsageError
from harness.phone.text import text_phone
from harness_apps.shop.state import CART, ORDERS, WISHES
from harness_apps.video.state import RATINGS, RENTALS, VIEWINGS, WATCHLIST
from harness_lab import Move, View, history, simulation
from harness_lab.catalogue import ITEMS, LISTINGS, TAGS
from harness_lab.logs.reading import read_logs
from harness_lab.memory import LongTerm
from harness_lab.people import load_person
from harness_lab.recommenders import feed
from harness_lab.shopper import Shopper
from harness_lab.steps import ACTIONS, FEED_ACTIONS, Step
from harness_lab.tastes import Tastes
from harness_personas.habits import shop, video
from tests.agents.model.server import image_sizes, in_turn, refusal, serving, text_in


def test_all_fifteen_actions_occur(log):
    done = {app: {s.action for v in log.visits if v.app == app for s in v.steps} for app in ITEMS}
    assert done["shop"] == set(ACTIONS) - {"watch", "rate"} and len(done["shop"]) == 13
    assert {"watch", "rate", "buy", "add_to_cart"} <= done["video"]


async def test_every_logged_act_changed_the_app_through_its_screens(monkeypatch):
    async def run():
        person, visits = load_person("seed:3"), []
        keen = Tastes.of(person)
        keen.impulse, keen.curiosity = 2, 1
        (visitor,) = simulation.visitors([person])
        feeds = {app: feed("random", items, []) for app, items in ITEMS.items()}
        arm = simulation.Arm("", feeds, Shopper({person.id: keen}))
        await simulation.simulate(
            simulation.Venue(list(ITEMS)), [(visitor, arm)], 14, visits.append
        )
        return person.persona, visitor.world, visits

    persona, world, visits = await run()
    done = Counter((visit.app, step.action) for visit in visits for step in visit.steps)
    tables = {
        ("shop", "buy"): ORDERS,
        ("shop", "add_to_cart"): CART,
        ("video", "buy"): RENTALS,
        ("video", "add_to_cart"): WATCHLIST,
        ("video", "watch"): VIEWINGS,
    }
    for act, table in tables.items():
        assert len(world[table]) - len(persona.world[table]) == done[act] > 0, act
    rated = {s.item: s.stars for visit in visits for s in visit.steps if s.action == "rate"}
    assert rated and rated.items() <= {r.title: r.stars for r in world[RATINGS]}.items()
    assert list(world[ORDERS])[-1].speed == persona[shop.SPEED]
    monkeypatch.setattr(simulation, "quick_phone", text_phone)
    assert (await run())[2] == visits


def test_a_lab_person_has_the_whole_personas_history_in_both_apps(maya):
    light = load_person("maya").persona
    assert light.profile == maya.profile
    for table in (ORDERS, WISHES, VIEWINGS, RATINGS, RENTALS, WATCHLIST):
        assert list(light.world[table]) == list(maya.world[table])


def test_tasks_never_see_a_recommenders_feed(maya):
    assert not any(name.endswith(".picks") for name in maya.world.tables)


def odds_on_feed(shopper, shown, past=None, steps=()):
    views = [View("maya", "video", TAGS, past or LongTerm(), seed) for seed in range(20)]
    for view in views:
        view.actions, view.shown = FEED_ACTIONS, shown
        for step in steps:
            view.visit.note(step)
    odds = [shopper(view) for view in views]
    return {move: fmean(own[move] for own in odds) for move in odds[0]}


def test_tastes_memory_and_fatigue_each_move_the_odds_until_removed():
    person = load_person("maya")
    tastes, genre = {"maya": Tastes.of(person)}, person.persona[video.GENRE]
    fresh = tuple(name for name in ITEMS["video"] if name not in tastes["maya"].kept)
    liked = [Move("click", name) for name in fresh if LISTINGS[name].category == genre]
    watched = LongTerm()
    watched.absorb([Step("click", liked[0].item), Step("watch", liked[0].item)], TAGS)

    def effects(*without):
        shopper = Shopper(tastes, without)
        plain = odds_on_feed(shopper, fresh)
        clicks = fmean(p for move, p in plain.items() if move.action == "click")
        tired = odds_on_feed(shopper, fresh, steps=[Step("scroll_down")] * 20)
        return {
            "tastes": fmean(plain[move] for move in liked) / clicks,
            "memory": plain[liked[0]] / odds_on_feed(shopper, fresh, watched)[liked[0]],
            "fatigue": tired[Move("end")] / plain[Move("end")],
        }

    for part, effect in effects().items():
        assert effect > 2 and effects(part)[part] < 1.5, part


def test_the_seed_decides_everything_and_workers_nothing(lab):
    for out, more in (("a", ""), ("b", "--workers 2"), ("c", "--seed 1")):
        lab(f"simulate --persona seed:1-2 --visits 2 --out {out} {more}")
    a, b, c = (sorted(Path(out, "log.csv").read_text().splitlines()) for out in "abc")
    assert a == b != c


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("simulate --recommender populer", "Did you mean 'popular'?"),
        ("simulate --simulator nobody", "There is no simulator 'nobody'"),
        ("simulate --simulator openai:m", "Name the model's server"),
        ("simulate --without sleep", "--without takes tastes, memory, fatigue"),
        ("simulate --persona nobody", "There is no persona"),
        ("simulate --persona maya --out .", "is not empty"),
        ("ab random", "two arms or more"),
        ("ab random popular --persona maya", "need 4 people"),
        ("ab random popular --plant nan", "--plant must be"),
    ],
)
def test_a_wrong_call_names_the_fix(lab, call, message):
    assert message in lab(call, 2, kept_txt="")


def test_a_missing_extra_names_the_install_command(lab, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert 'pip install "usual-harness[lab]"' in lab("simulate", 2)


def test_help_loads_nothing_of_the_lab_and_its_own_help_nothing_heavy():
    code = """if True:
        import sys; from harness.cli import main
        main(["--help"]); assert "harness_lab" not in sys.modules
        main(["lab", "--help"]); assert not {"numpy", "harness_apps"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


async def test_a_model_shops_from_screenshots(lab):
    def click_first(body):
        name = text_in(body).partition("Items in view: ")[2].split(";")[0]
        return f'I like that one.\n{{"action": "click", "item": "{name.upper()}"}}'

    replies = in_turn(
        '{"action": "open_specs"}', '{"action": "watch"}', '{"action": "back"}', '{"action": "end"}'
    )
    async with serving(
        lambda body: click_first(body) if len(at.requests) == 1 else replies(body)
    ) as at:
        call = f"simulate --persona maya --visits 1 --simulator openai:m --base-url {at.url}"
        summary = await asyncio.to_thread(lab, f"{call} --out run --json")
    (visit,) = read_logs(["run"]).visits
    assert [step.action for step in visit.steps] == ["click", "open_specs", "back", "end"]
    assert summary["invalid"] == 1 and "'watch' is not possible now" in text_in(at.requests[3])
    assert all(image_sizes(body) == [(540, 1200)] for body in at.requests)
    assert len({body["messages"][1]["content"][1]["image_url"]["url"] for body in at.requests}) == 3
    assert load_person("maya").persona[shop.COFFEE] in text_in(at.requests[0])


async def test_nonsense_ends_a_visit_and_a_failed_server_keeps_the_finished_ones(lab):
    async with serving(in_turn("Hmm.", "", '{"action": 3}', refusal(401))) as at:
        call = f"simulate --persona maya --simulator openai:m --base-url {at.url} --device text"
        error = await asyncio.to_thread(lab, f"{call} --out run", 1)
    assert "Stopped after 1 visit" in error and "401" in error
    assert [step.action for step in read_logs(["run"]).visits[0].steps] == ["end"]


def test_a_persona_file_with_simulated_history_opens_and_keeps_its_proofs(lab, maya, monkeypatch):
    monkeypatch.setattr(history, "_APPS", {"shop"})  # fewer tasks to prove
    other = next(name for name in shop.COFFEES if name != maya[shop.COFFEE])
    rows = ["buy,Ridgeline Compass,", *[f"buy,{other},"] * 2, "rate,Plus None,2"]
    text = "person,action,item,stars\n" + "".join(f"ann,{row}\n" for row in rows)
    said = lab("history log.csv ann --onto maya --out ann.yaml", log_csv=text)
    assert "it would spoil the task shop.reorder_coffee" in said
    world = plugins.persona_source().load("ann.yaml").world
    added = [event.text for event in world.events if event not in maya.world.events]
    assert any("Ordered 1 × Ridgeline Compass" in text for text in added)
    assert world[RATINGS].one(title="Plus None").stars == 2
    call = "eval --agent oracle --persona ann.yaml --tasks shop.reorder_coffee --device text"
    assert main([*call.split(), "--matcher", "keywords", "--out", "run"]) == 0
    assert '"clean_success": true' in next(Path("run").glob("episodes/*/result.json")).read_text()
    assert "history:" in plugins.persona_source().file_text("ann.yaml")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("- {at: 2026-03-01, action: buy, item: Ridgeline Compas}", "line 2: .*Did you mean"),
        ("- {at: 2026-03-01, action: watch, item: Ridgeline Compass}", "is one of buy"),
        ("- {at: 2027-03-01, action: buy, item: Ridgeline Compass}", "no later than"),
        ("- {at: March, action: buy, item: Ridgeline Compass}", "is not a time"),
        ("- {at: 2026-03-01, action: rate, item: Plus None, stars: 6}", "1 to 5 stars"),
        ("- {at: 2025-09-09, action: watch, item: Gravity Debt}", "Rent this movie"),
        ("  bought things", "write a line like"),
    ],
)
def test_a_wrong_history_entry_is_named(tmp_path, entry, message):
    (tmp_path / "p.yaml").write_text(f"history:\n{entry}\n")
    with pytest.raises(UsageError, match=message):
        load_person(str(tmp_path / "p.yaml"))
