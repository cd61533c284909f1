"""The screens that gather the family. Each reads it from the store, so tabs agree."""

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import _, join_list
from yut.core.names import clean_name
from yut.features.together.addresses import HOW_MANY, TABLE
from yut.features.together.model import people
from yut.features.together.model.games import GAMES, KEY, MODE
from yut.features.together.screens.mode import begin
from yut.features.together.views.how_many import MOST_KEYS, how_many_page, sent_page
from yut.features.together.views.options import face_sheet, options_page
from yut.play.house_rules import spelled
from yut.play.named_rules import NamedRules, keep_rules
from yut.play.seats import Seat, read_who
from yut.race.options import rule_set
from yut.shared.family.model import FAMILIES, Family, encode, family_of, free_face, joined
from yut.shared.family.views import called, seats_of
from yut.shared.table.model.saved_game import take_up_other
from yut.shared.table.screens.house_editor import HouseEditor
from yut.shared.table.screens.screen import Table
from yut.shared.table.screens.small_hands import SmallHands
from yut.shared.table.views.sheets import replace_sheet
from yut.ui.art.people import nickname
from yut.ui.html import Html


class FamilyScreen(Screen):
    @property
    def family(self) -> Family:
        return people.known_family(self.app.store)

    def title(self) -> str:
        return _("Together")

    def keep(self, family: Family) -> None:
        now = int(self.app.host.now().timestamp())
        self.app.store.put(FAMILIES, "main", family._replace(changed=now))


class HowMany(FamilyScreen):
    def view(self) -> Html:
        return how_many_page(self.family, self.app.store.get(GAMES, KEY))

    def do_count(self, count: str) -> None:
        self.keep(people.with_count(self.family, int(count)))
        self.app.host.announce(join_list(map(called, self.family.playing)))

    def do_one_more(self, _value: str) -> None:
        """The key after the last number, which counts on from it."""
        self.do_count(str(max(len(self.family.teams), MOST_KEYS) + 1))

    def do_face(self, number: str) -> None:
        family, n = self.family, int(number)
        # Someone who has a name keeps their face while they sit out.
        others = [*family.playing, *(person for person in family.people if person.name)]
        face = free_face(others, after=family.people[n].faces[0])
        self.keep(people.with_face(family, n, face))
        self.app.host.announce(nickname(face))

    def act(self, action: str) -> None:
        self.do_start()
        if self.app.screen is not self:
            self.app.screen.act(action)

    def do_start(self, _value: str = "") -> None:
        saved = self.app.store.get(GAMES, KEY)
        if saved and saved.under_way:
            self.app.dialog = lambda: replace_sheet("resume")
        else:
            self.do_replace()

    def do_replace(self, _value: str = "") -> None:
        if (family := self.family).teams:
            self.app.host.set_route(TABLE, False)
            self.app.show(Table(begin(self.app, family.table_rules(), seats_of(family))))

    def do_resume(self, _value: str) -> None:
        self.app.go(TABLE)

    def do_take_up(self, index: str) -> None:
        if take_up_other(self.app.store, GAMES, KEY, int(index), MODE):
            self.app.go(TABLE)


class Options(FamilyScreen):
    """Names, teams, the computer and the rules."""

    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self._house = HouseEditor(
            app,
            lambda: self.family.table_rules(),
            lambda rules: self.keep(self.family.with_rules(rules)),
            offers_family=False,
        )
        self._small_hands = SmallHands(
            app,
            lambda: self.family.table_rules(),
            lambda n: self.family.people[n],
            lambda n, person: self.keep(people.with_person(self.family, n, person)),
        )
        # Names as they are being typed, spaces and all.
        self._drafts: dict[int, str] = {}

    @property
    def family(self) -> Family:
        known = people.known_family(self.app.store)
        return known if known.teams else people.with_count(known, len(known.people))

    def parts(self) -> tuple[object, ...]:
        return self._house, self._small_hands

    def view(self) -> Html:
        return options_page(self.family, self._drafts, self._house.view())

    def refresh(self) -> None:
        self._drafts = {}

    def _person(self, value: str) -> tuple[int, Seat, str]:
        number, _colon, text = value.partition(":")
        return int(number), self.family.people[int(number)], text

    def do_name(self, value: str) -> None:
        n, person, text = self._person(value)
        self._drafts[n] = text
        self.keep(people.with_person(self.family, n, person._replace(name=clean_name(text))))

    def do_faces(self, number: str) -> None:
        self.app.dialog = lambda: face_sheet(self.family, int(number))

    def do_face(self, value: str) -> None:
        n, _person, face = self._person(value)
        self.keep(people.with_face(self.family, n, face))
        self.app.dialog = None

    def do_side(self, number: str) -> None:
        family, n = self.family, int(number)
        self.keep(people.with_side(family, n, (family.teams[n] + 1) % family.sides))

    def do_in_or_out(self, number: str) -> None:
        self._drafts = {}
        self.keep(people.in_or_out(self.family, int(number)))

    def do_sides(self, sides: str) -> None:
        family = self.family
        if int(sides) != family.sides:
            self.keep(family.dealt(len(family.teams), int(sides)))

    def do_computer(self, who: str) -> None:
        family = self.family
        self.keep(people.refitted(family, family._replace(computer=who and read_who(who))))

    def do_rules(self, game: str) -> None:
        family = self.family
        self.keep(people.refitted(family, family._replace(game=rule_set(game).name)))

    def do_real_sticks(self, _value: str) -> None:
        family = self.family
        real = not any(person.real_sticks for person in family.playing)
        everyone = tuple(person._replace(real_sticks=real) for person in family.people)
        self.keep(family._replace(people=everyone))

    def do_send(self, _value: str) -> None:
        link = self.app.host.address() + write_route("together", g=encode(self.family))
        self.app.sharing.share(f"{_('Our family and its yut rules')}\n{link}")


class SentFamily(FamilyScreen):
    """Nothing here changes until it is accepted."""

    def __init__(self, app: App, sent: Family) -> None:
        super().__init__(app, {})
        self._sent = sent

    def view(self) -> Html:
        return sent_page(self._sent, replaces=bool(family_of(self.app.store).people))

    def do_accept(self, _value: str) -> None:
        store, old = self.app.store, self.family
        # The link's game is played by the link's rules, even if those are the usual ones.
        new = joined(self._sent.with_rules(self._sent.rules(self._sent.game)), old)
        with store.in_order():
            for rules in old.house:
                if spelled(rules) not in ({}, new.options(rules.name)):
                    keep_rules(store, NamedRules(_("Our earlier rules"), rules))
            self.keep(new)
        self.app.go(HOW_MANY, replace=True)
