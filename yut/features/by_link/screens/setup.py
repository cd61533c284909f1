"""Setting up a game by link."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.core.spelling import tidy
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.protocol import Key, LinkGame
from yut.features.by_link.model.storage import LOCAL_GAMES
from yut.features.by_link.views.pages import setup_page
from yut.play.computer import read_player
from yut.play.house_rules import changed, spelled
from yut.play.seats import ELSEWHERE, PERSON, Seat
from yut.race.options import make_rules, rule_set
from yut.race.rules import Rules
from yut.shared.family.model import family_of
from yut.shared.table.screens.house_editor import HouseEditor
from yut.ui.html import Html

_PEOPLE = (PERSON, ELSEWHERE, "friend")


def own_name(app: App) -> str:
    """The name that was last given on this device."""
    names = (local.name for local in reversed(app.store.items(LOCAL_GAMES).values()))
    return next(filter(None, names), "")


def short_rules(name: str, options: Mapping[str, object]) -> Rules:
    """With two horses a side, where that may be chosen: every turn costs a message."""
    fewer = {"horses": 2} if "horses" in rule_set(name).options else {}
    return make_rules(name, {**fewer, **options})


def _seat(who: str) -> Seat:
    return Seat(ELSEWHERE if tidy(who) in _PEOPLE else read_player(who))


def invite(app: App, rules: Rules, seats: Sequence[Seat], follows: str = "") -> None:
    """Begin a game as its host, in place of the address in view."""
    _open(app, new_game(app, rules, seats, follows))


def _open(app: App, local: LocalGame) -> None:
    app.go(write_route("apart", game=local.game.id), replace=True)


def rematches(app: App, tag: str) -> list[LocalGame]:
    return [local for local in app.store.items(LOCAL_GAMES).values() if local.follows == tag]


def invite_again(app: App, local: LocalGame) -> None:
    """With the same rules and seats. A game has one rematch, whoever asked for it."""
    game = local.game
    if asked := rematches(app, game.tag):
        _open(app, asked[0])
    else:
        others = (seat._replace(name="") for seat in game.seats[1:])
        invite(app, game.rules, (Seat(name=local.name), *others), game.tag if game.picks else "")


def new_game(app: App, rules: Rules, seats: Sequence[Seat], follows: str = "") -> LocalGame:
    if seats[0].computer or all(seat.computer for seat in seats[1:]):
        raise YutError("no-guest", N_("A game by link needs you, first, and at least one friend."))
    key = Key.fresh()
    game = LinkGame.invitation(rules, seats, key, int(app.host.now().timestamp()))
    game = replace(game.naming(0, seats[0].name or own_name(app)), follows=follows)
    local = LocalGame(game, frozenset({key}), unsent=True, follows=follows)
    app.store.put(LOCAL_GAMES, game.id, local)
    return local


def linked_terms(query: Query) -> tuple[Rules, tuple[Seat, ...]]:
    """What `#/apart?rules=…` asks for."""
    options: dict[str, object] = {key: query[key] for key in query if key not in ("rules", "seats")}
    seats = tuple(map(_seat, query["seats"].split(","))) if "seats" in query else ()
    if seats:
        options["players"] = len(seats)
    rules = short_rules(query.get("rules", "family"), options)
    return rules, seats or (Seat(ELSEWHERE),) * rules.players


def _setup_route(rules: Rules, seats: Sequence[Seat]) -> str:
    horses = {"horses": rules.horses} if "horses" in rules.options else {}
    who = ",".join(seat.who if seat.computer else "friend" for seat in seats[1:])
    options = {**horses, **spelled(rules)}
    return write_route("apart/new", rules=rules.name, seats=f"you,{who}", **options)


class LinkSetup(Screen):
    """Its choices are kept in the address, so a reload or Back finds them."""

    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        try:
            self._rules, seats = linked_terms(query or family_of(app.store).options())
        except YutError as error:
            app.notify(_("That link cannot start a game. {cause}", cause=error.worded()))
            self._rules, seats = linked_terms({})
        # Each other tab's rules, as they were left.
        self._left: dict[str, Rules] = {}
        # The first seat is the host's.
        self._chosen = dict(enumerate(seats[1:], 1))
        self._house = HouseEditor(app, lambda: self._rules, self._use)

    def parts(self) -> tuple[object, ...]:
        return (self._house,)

    def title(self) -> str:
        return _("A new game by link")

    def view(self) -> Html:
        return setup_page(self._rules, self._seats(), self._house.view())

    def _seats(self) -> list[Seat]:
        return [self._chosen.get(player, Seat(ELSEWHERE)) for player in range(self._rules.players)]

    def _use(self, rules: Rules) -> None:
        self._rules = rules
        self._note()

    def _note(self) -> None:
        self.app.host.set_route(_setup_route(self._rules, self._seats()), True)

    def do_rules(self, name: str) -> None:
        self._left[self._rules.name] = self._rules
        self._use(
            self._left.get(name) or short_rules(name, family_of(self.app.store).options(name))
        )

    def do_players(self, count: str) -> None:
        self._use(changed(self._rules, {"players": count}))

    def do_who(self, value: str) -> None:
        player, _colon, who = value.partition(":")
        self._chosen[int(player)] = _seat(who)
        self._note()

    def do_start(self, _value: str) -> None:
        invite(self.app, self._rules, self._seats())
