"""The review, statistics and practice in the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.files import open_file
from tests.fake_host import open_app
from tests.past_games import SAMPLE, SAMPLE_KEY, UNREVIEWED, keep, played_out
from yut import analyse
from yut.features.study.model.puzzles import puzzle_game
from yut.play.replay import encode
from yut.play.seats import Seat

PHONE = {"width": 320, "height": 568}


def with_past_game(page):
    items = json.dumps(list(UNREVIEWED.items()))
    page.add_init_script(f"for (const [key, text] of {items}) localStorage.setItem(key, text)")


def rated_games():
    app, host = open_app()
    for n in range(6):
        keep(app.store, played_out(("cousin", "uncle"), n), n=n)
    app.open("#/statistics")
    app.press("grade")
    host.wait()
    return host.storage.items


def sound_on_a_phone(page, axe):
    """No axe finding by day or night, and no sideways scrolling, even with text at 200%."""
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert axe(page) == []
    for size in ("200%", ""):
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0, size


@pytest.mark.browser_context_args(viewport=PHONE)
def test_review_a_game_try_a_move_again_and_share_it(page, visit, axe, new_context):
    with_past_game(page)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    visit("#/statistics")
    page.get_by_role("link", name="Grandma wins!").click()
    expect(page.get_by_role("heading", name="Grandma wins!")).to_be_visible()
    page.get_by_text("What these figures mean").click()
    expect(page.get_by_role("row", name="Result")).to_have_text("Result0%100%")

    slider = page.get_by_role("slider")
    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("throw.*You threw Geol"))
    slider.press("ArrowRight")
    expect(page.locator("#caption")).to_contain_text("The only move")
    expect(slider).to_be_focused()
    slider.click()
    assert int(slider.input_value()) == pytest.approx(int(slider.get_attribute("max")) / 2, abs=2)

    page.get_by_role("button", name="Blunder").last.click()
    expect(page.locator("#caption")).to_contain_text("Better was")
    step = slider.input_value()
    again = page.get_by_role("link", name="Try that move again")
    expect(again).to_be_in_viewport(ratio=1)
    sound_on_a_phone(page, axe)
    again.click()
    page.get_by_role("button", name="Show the answer").wait_for()
    page.go_back()
    expect(slider).to_have_value(step)
    page.reload()
    expect(slider).to_have_value(step)
    again.click()
    page.get_by_role("button", name="Show the answer").click()
    page.locator(".move.best").click()
    expect(page.get_by_role("heading", name="Best move")).to_be_visible()
    page.get_by_role("button", name="To the review").click()
    expect(slider).to_have_value(step)

    page.get_by_role("button", name="Share this replay").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("link", name="Back").click()
    expect(
        page.get_by_role("link", name=re.compile(r"\d+ geup ?[\d.]+ a decision"))
    ).to_be_visible()
    sound_on_a_phone(page, axe)

    friend = visit("#" + link.split("#")[1], new_context().new_page())
    expect(friend.get_by_role("heading", name="Grandma wins!")).to_be_visible()


@pytest.mark.browser_context_args(viewport=PHONE)
def test_solve_the_puzzle_and_a_past_mistake(page, visit, axe):
    with_past_game(page)
    visit("#/practice")
    page.get_by_role("link", name="What would you play?").click()
    position = page.locator("[data-position]").get_attribute("data-position")
    chances = analyse(puzzle_game(position))
    page.click(f'[data-action="{min(chances, key=chances.get)}"]')
    expect(page.locator("#verdict")).to_contain_text("It gave up")
    page.get_by_role("button", name="Try again").click()
    page.emulate_media(reduced_motion="reduce")
    page.click(f'[data-action="{max(chances, key=chances.get)}"]')
    expect(page.get_by_role("button", name="Done")).to_be_focused()
    assert axe(page) == []
    page.keyboard.press("Enter")
    expect(page.get_by_text("1-day streak")).to_be_visible()

    page.get_by_role("button", name="Grade 1 more game").click()
    mistakes = page.get_by_role("link", name="Put them right")
    expect(mistakes).to_be_visible()
    sound_on_a_phone(page, axe)
    mistakes.click()
    page.get_by_role("button", name="Show the answer").click()
    page.locator(".move.best").click()
    page.get_by_role("button", name="Next one").click()
    expect(page.get_by_role("heading", name="What would you play?")).to_be_visible()


@pytest.mark.browser_context_args(viewport=PHONE)
def test_set_up_a_position_and_ask(page, visit, axe, wait_ready):
    visit("#/position")
    for name in ("Clear the board", "station 3", "Blue", "station 4", "Do"):
        page.get_by_role("button", name=name, exact=True).first.click()
    expect(page.locator("#answer")).to_contain_text("catch Blue with your horse. It catches")
    page.reload()
    wait_ready(page)
    expect(page.get_by_role("button", name="station 4: Blue 1")).to_be_visible()

    field = page.get_by_label("The position as text")
    field.fill("5,w,w,w/5,w,w,w do")
    field.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("Rivals share station 5")
    expect(field).to_have_value("5,w,w,w/5,w,w,w do")
    expect(page.locator("#answer")).to_be_visible()
    sound_on_a_phone(page, axe)


@pytest.mark.browser_context_args(viewport=PHONE)
def test_a_cut_link_a_record_file_and_missing_weights(page, visit, axe, problems):
    page.route("**/*duel*", lambda route: route.abort())
    visit(f"#/replay?g={SAMPLE['replay'][:60]}")
    expect(page.locator("#trouble")).to_contain_text("cut off")
    sound_on_a_phone(page, axe)
    record = {"name": SAMPLE_KEY, "mimeType": "text/plain", "buffer": SAMPLE["record"].encode()}
    open_file(page, "Open a record file", record)
    expect(page.get_by_text("Sage and the coach are unavailable")).to_be_visible()
    assert all("Failed to load" in problem or "duel" in problem for problem in problems)
    problems.clear()
    page.unroute("**/*duel*")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("heading", name="Blue wins!")).to_be_visible()


@pytest.mark.browser_context_args(viewport=PHONE, has_touch=True)
def test_from_the_rank_to_puzzles_on_what_costs_most(page, visit, axe):
    items = json.dumps(list(rated_games().items()))
    page.add_init_script(f"for (const [key, text] of {items}) localStorage.setItem(key, text)")
    visit("#/statistics")
    expect(page.locator("#rank")).to_have_text(re.compile(r"\d+ geup"))
    sound_on_a_phone(page, axe)
    page.emulate_media(reduced_motion="no-preference")
    page.get_by_role("link", name="Practise").first.tap()
    asked = set()
    for _ in range(2):
        expect(page.get_by_role("heading", name="What would you play?")).to_be_visible()
        asked.add(position := page.locator("[data-position]").get_attribute("data-position"))
        chances = analyse(puzzle_game(position))
        page.tap(f'[data-action="{max(chances, key=chances.get)}"]')
        expect(page.get_by_role("heading", name="That's the one!")).to_be_visible()
        page.get_by_role("button", name="Next one").tap()
    assert len(asked) == 2
    page.get_by_role("link", name="Back").tap()
    expect(page.get_by_role("link", name=re.compile("Level 3 · 2 solved"))).to_be_visible()
    sound_on_a_phone(page, axe)


@pytest.mark.browser_context_args(viewport=PHONE)
def test_the_tutor_stops_a_blunder(page, visit, axe):
    visit("#/play?seats=you,you&position=6,w,w,w/8,8,h,h gae")
    page.click('[data-do="menu"]')
    page.click('[data-do="coach"]')
    page.click('[data-value="tutor"]')
    page.keyboard.press("Escape")
    page.click('[data-action="gae:w-2"]')
    expect(page.get_by_role("button", name="Think again")).to_be_focused()
    assert axe(page) == []
    page.get_by_role("button", name="Show me").click()
    expect(page.locator("#banner")).to_contain_text("It catches 2 horses")
    page.keyboard.press("Space")
    expect(page.locator("[data-position]")).to_have_attribute("data-position", "8,w,w,w/w,w,h,h -")


@pytest.mark.browser_context_args(viewport=PHONE)
def test_long_names_fit_the_review(page, visit):
    names = ("W" * 24, "가" * 24, "Wolfeschlegelsteinhausen", "Mina")
    game = played_out(("cousin",) * 4, horses=2)
    visit(f"#/replay?g={encode(game, tuple(Seat(name=name) for name in names))}")
    page.get_by_role("button", name="Key moments").click()
    page.get_by_text("What these figures mean").click()
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
