"""Devices that share nothing but an invitation and what their people say."""

import random
import re
from html import unescape

from tests.fake_host import FakeStorage, open_app

TWO = "#/call?seed=abc&seats=you,you&horses=2"


class Caller:
    def __init__(self, link, storage=None):
        self.storage = storage or FakeStorage()
        self.open(link)

    def open(self, link):
        self.app, self.host = open_app(link[link.index("#") :], self.storage)
        self.host.wait()
        return self

    def reload(self):
        return self.open(self.host.route)

    @property
    def game(self):
        return self.app.screen.game

    @property
    def check(self):
        return self.host.attribute("data-check")

    @property
    def words(self):
        """The action of each word on offer."""
        found = re.findall('data-action="([^"]*)" data-say="([^"]*)"', self.host.page)
        return {unescape(word): action for action, word in found}

    @property
    def listening(self):
        return 'id="heard"' in self.host.page

    @property
    def speaking(self):
        return bool(self.words) and not self.listening

    def shows(self, text):
        return text in self.host.text()

    def press(self, name, value=""):
        assert f'="{name}"' in self.host.page + (self.host.dialog or "")
        self.app.press(name, value)
        self.host.wait()
        return self

    def tap(self, word):
        self.app.act(self.words[word])
        self.host.wait()

    def throw(self):
        """Do all that needs no word."""
        while (actions := self.host.actions()) and not self.words:
            (action,) = actions
            self.app.act(action)
            self.host.wait()
        return self

    def game_link(self):
        self.press("check").press("sending").press("copy-link").press("close")
        return self.host.copied[-1]


def seated(link=TWO, seats=(0, 1)):
    return [Caller(f"{link}&me={seat}") for seat in seats]


def next_mover(callers):
    """Everyone plays up to the next choice. None once the game is over."""
    movers = [caller for caller in callers if caller.throw().speaking]
    assert len(movers) <= 1
    assert len({(caller.check, caller.game.position) for caller in callers}) == 1
    assert all(caller.listening for caller in callers if movers and caller not in movers)
    return movers[0] if movers else None


def talk(callers, words=5000, seed=0):
    """Play for so many words, or to the end. Returns what was said."""
    said, choice = [], random.Random(seed).choice
    while len(said) < words and (mover := next_mover(callers)):
        said.append(choice(sorted(mover.words)))
        for caller in callers:
            caller.tap(said[-1])
    return said
