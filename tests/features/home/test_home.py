"""Home's doors, and what it says is under way."""

import re

from tests.fake_host import open_app
from yut.features.registry import ROUTE_MODULES


def doors(page):
    return re.findall('href="(#/[^"]*)"', page)


def test_who_is_playing_comes_first_and_no_game_is_folded_away():
    page = open_app()[1].page
    assert doors(page)[:4] == ["#/play?seats=you,auntie", "#/together", "#/apart", "#/learn"]
    assert {"#/daily", "#/tables", "#/augments", "#/yoot", "#/nyout"} <= set(doors(page))
    assert "<details" not in page


def test_whatever_has_no_door_on_home_is_one_door_further():
    app, host = open_app()
    app.press("settings")
    found = doors(host.dialog)
    for route in doors(host.page):
        found += [route, *doors(open_app(route)[1].page)]
    found += doors(open_app("#/practice")[1].page)
    words = {re.split("[/?]", route)[1] for route in found}
    # These two need a game to look at.
    assert ROUTE_MODULES.keys() - words == {"*", "review", "replay"}


def test_each_game_under_way_is_one_tap_from_home():
    app, host = open_app("#/together")
    app.press("count", "2")
    for route in ("#/together", "#/play?seats=you,auntie", "#/play?rules=nyout&seats=you,you"):
        app.go(route)
        app.act("throw")
    app.go("#/")
    assert doors(host.page)[0] == "#/play"
    assert doors(host.page.partition("under-way")[2].partition("</ul>")[0]) == [
        "#/nyout",
        "#/together/play",
    ]


def test_the_road_has_a_card_only_when_it_is_in_the_registry(monkeypatch):
    monkeypatch.delitem(ROUTE_MODULES, "road", raising=False)
    assert "#/road" not in doors(open_app()[1].page)
    monkeypatch.setitem(ROUTE_MODULES, "road", "yut.features.road.routes")
    assert "#/road" in doors(open_app()[1].page)
