"""Phones that share nothing but links."""

from tests.fake_host import FakeStorage, open_app
from yut.app.links import read_route, write_route
from yut.features.by_link.model import codes
from yut.features.by_link.model.storage import LOCAL_GAMES


class Phone:
    def __init__(self, storage=None, **options):
        self.storage, self.options = storage or FakeStorage(), options

    def open(self, link):
        """As a tap in a chat does, in a new tab. What has arrived is watched to its end."""
        self.app, self.host = open_app(link[link.index("#") :], self.storage, **self.options)
        self.host.wait(60_000)
        return self

    @property
    def link(self):
        return self.host.attribute("data-link")

    @property
    def local(self):
        (local,) = self.app.store.items(LOCAL_GAMES).values()
        return local

    def says(self, text):
        return text in self.host.text()

    def press(self, name, value=""):
        assert f'"{name}"' in self.host.page + (self.host.dialog or "")
        self.app.press(name, value)
        self.host.wait(60_000)
        return self

    def play(self, choice=0):
        """Take whatever turn there is, and return the link that is then to be sent."""
        while actions := self.host.actions():
            assert not self.link
            self.app.act(actions[choice % len(actions)])
            self.host.wait(60_000)
        return self.link


def game_in(link):
    return codes.decode(read_route(link[link.index("#") :].split()[0])[1]["g"])


def link_to(game):
    return write_route("apart", g=codes.encode(game))


def seated(people=2, terms="rules=family"):
    """The host first, and the link with which the last guest has answered."""
    phones = [Phone().open(f"#/apart?{terms}")]
    for _ in range(people - 1):
        phones.append(Phone().open(phones[-1].link))
    return phones, phones[-1].link


def go_round(phones, link, links=1000):
    """Everyone opens each link, and whoever can plays on. Returns the last link."""
    for _ in range(links):
        sent = [new for phone in phones if (new := phone.open(link).play())]
        if not sent:
            break
        (link,) = sent
    return link
