"""Parties for tests: as values, and on a fake host."""

import re
from datetime import date
from html import unescape

from tests.fake_host import open_app
from yut.core.names import Listed
from yut.features.party.model import entrants
from yut.features.party.model.party import Draw, Guests, Mats, Party
from yut.features.party.model.results import by_hand, settle
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import all_parties
from yut.features.party.model.teams import Team

FAMILY = "할머니, 할아버지, 엄마, 아빠, 이모, 삼촌, 고모, 민아, 준호, 서연, 도윤"


def party_of(teams, kind, mats=0, **draw):
    """Under way. With mats, it is a contest."""
    people = tuple(Team((f"a{n}", f"b{n}")) for n in range(teams))
    party = Party("01790000000-test", date(2027, 2, 7), mats=Mats(mats))
    return settle(party.with_parts(1, guests=Guests(people, Draw(kind, begun=1, **draw))), 1)


def with_result(party, *order, key=None):
    """The teams finish in this order, in the next match unless one is named."""
    key = key or schedule(party).ready[0].key
    return party.with_score(key, by_hand(party, order), 0, party.standing(key))


def gather(names=FAMILY, teams=2, series="3", **options):
    """On the teams' screen."""
    app, host = open_app("#/party", **options)
    app.press("names", names)
    app.press("make-teams")
    while len(app.screen.party.teams) != teams:
        app.press("more" if len(app.screen.party.teams) < teams else "fewer")
    app.press("series", series)
    return app, host


def follow(app, host, words):
    """Take the link that says these words."""
    links = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', host.dialog or host.page)
    host.route = next(unescape(href) for href, label in links if words in label)
    app.open(host.route)


def start(app, **house):
    """With two horses a side, which keeps the tests quick."""
    app.screen.session.set_house(**{"options": (("horses", "2"),), **house})
    app.press("start")


def sit_down(app, host):
    """From the throw for who starts to the table."""
    while host.actions():
        app.act("throw")
    app.key(" ")


def play_to_the_end(app, host):
    """Returns the cards that were drawn on the way."""
    cards = []
    while app.screen.game.winner is None:
        if 'id="task"' in host.page:
            cards.append(card_in(host))
            app.press("task-done")
        elif actions := host.actions():
            app.act(actions[-1])
        else:
            host.wait(1000)
    return cards


def card_in(host):
    return unescape(re.search('id="card">(.*?)<', host.dialog or host.page)[1])


def enter_by_hand(app, *order):
    app.press("by-hand", schedule(app.screen.party).ready[0].key)
    for team in order:
        app.press("finisher", str(team))


def drawn(teams=8, kind="knockout", mats=2, names=(), **options):
    """On the draw's screen, with the teams in the order of their list."""
    names = [*names, *(f"T{n}" for n in range(len(names), teams))]
    app, host = open_app("#/party?contest", **options)
    listed = [Listed(name, (f"a{n}", f"b{n}")) for n, name in enumerate(names)]
    app.screen.session.keep(
        entrants.gather(app.screen.party, listed, "seed", app.screen.session.now)
    )
    app.open("#/party?at=draw")
    for name, value in (("format", kind), ("mats", str(mats)), ("order", "chosen")):
        app.press(name, value)
    return app, host


def desk(*given, **options):
    app, host = drawn(*given, **options)
    app.screen.session.set_house(options=(("horses", "2"),))
    app.press("start")
    return app, host


def on_mats(host):
    return re.findall(r'data-do="win" data-value="([^"]*)"', host.page)


def play_on(app, host, games=10_000):
    while games and (offered := on_mats(host)):
        app.press("win", offered[0])
        games -= 1


def party_in(app):
    return all_parties(app.store)[0]
