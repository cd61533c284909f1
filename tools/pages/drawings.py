"""The pages' pictures, made by the game's own drawing code, each with its text form.

A method that takes `caller` is used in a Jinja call block, whose Markdown is its caption.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from tools.pages import tips
from tools.pages.figures import percent
from tools.pages.words import Words
from yut.core.i18n import _
from yut.core.sticks import Result, odds
from yut.daily.rules import Charm
from yut.race.actions import Move
from yut.race.board import HOME, SQUARE, WAIT
from yut.race.moves import Barred, survey
from yut.race.options import make_rules
from yut.race.position import read_position
from yut.race.rules import RULE_SETS
from yut.race.state import State
from yut.race.turn import start
from yut.shared.board.views.diagram import GOOD, POOR, arrow, diagram
from yut.shared.board.views.pieces import PAINTS, usual_paints
from yut.shared.board.views.roster import Roster
from yut.ui.art.charms import COINS, POUCH
from yut.ui.art.faces import FACES
from yut.ui.house_rules import square_words
from yut.ui.html import Child, Html, el
from yut.ui.sticks import call, sticks, sticks_showing
from yut.ui.widgets import picture

Caption = Callable[[], str]


def face(who: str) -> Html:
    return picture(FACES[who])


def _figure(drawing: Html, caption: Caption, *more: Child) -> Html:
    # A blank line lets Markdown back in, and Jinja takes one newline from after a call block.
    figure = el("figure", drawing, el("figcaption", Html(f"\n\n{caption()}\n\n"), more))
    return Html(f"{figure}\n")


class Drawings:
    def __init__(self, words: Words) -> None:
        self.words = words

    def throws(self, rules: str = "family") -> Html:
        """Each result: how the sticks lie, what it is called and worth, and its odds."""
        roster = Roster(RULE_SETS[rules], ())
        chances = odds(roster.rules.back_do)

        def card(result: Result) -> Html:
            return el(
                "li",
                el("span.throw-mat", sticks(sticks_showing(result), id=None)),
                call(result, roster.result_name(result)),
                el("span", self.words["throws"][str(result)]),
                el("small", self.words.say("throws", "odds", ways=chances[result] * 16, falls=16)),
            )

        back_do_last = sorted(chances, key=lambda result: result < 0)
        # The game shows one throw at a time, and finds it by these ids.
        return Html(re.sub(' id="call"', "", el("ul.throw-cards", map(card, back_do_last))))

    def charm(self, charm: Charm) -> Html:
        return picture({Charm.POUCH: POUCH, Charm.COINS: COINS}[charm])

    def numbers(self, rules: str, caller: Caption) -> Html:
        labels = {station: str(station) for station in SQUARE.stations}
        return _figure(
            self._empty(rules, labels, self.words["maps"][RULE_SETS[rules].board]), caller
        )

    def board(self, corners: int, caller: Caption) -> Html:
        """The family game on another board."""
        state = start(make_rules("family", {"corners": corners}))
        labels = {station: str(station) for station in state.rules.track.stations}
        text = self.words["maps"][str(corners)]
        return _figure(diagram(state, labels=labels, description=text, horses=False), caller)

    def names(self, caller: Caption) -> Html:
        listed = ", ".join(f"{station} {name}" for station, name in enumerate(SQUARE.names))
        text = self.words.say("maps", "names", names=listed)
        return _figure(self._empty("family", dict(enumerate(SQUARE.names)), text), caller)

    def position(
        self,
        rules: str,
        position: str,
        *moves: str,
        caller: Caption,
        **options: object,
    ) -> Html:
        """A position, with an arrow for each move: a dotted one if the rules bar it."""
        state = read_position(position, rules, options)
        found = {str(way.move if isinstance(way, Barred) else way): way for way in survey(state)}
        ways = [found[move] for move in moves]
        solid = [way for way in ways if isinstance(way, Move)]
        dotted = [way.move for way in ways if isinstance(way, Barred)]
        return _figure(self._board(state, solid, dotted), caller)

    def exception(self, tip: str, caller: Caption) -> Html:
        """A solved position in which a tip is wrong."""
        (state, chances), tipped, best = tips.lapse(tip)
        name = Roster(state.rules, ()).result_name
        key = (
            el(
                "li",
                self.words.say(
                    "key", line, result=name(move.result), win=percent(chances[move], 1)
                ),
                classes=line,
            )
            for line, move in (("dotted", tipped), ("solid", best))
        )
        return _figure(self._board(state, [best], [tipped]), caller, el("ul.arrow-key", key))

    def _empty(self, rules: str, labels: Mapping[int, str], text: str) -> Html:
        return diagram(start(RULE_SETS[rules]), labels=labels, description=text, horses=False)

    def _board(self, state: State, solid: Sequence[Move], dotted: Sequence[Move]) -> Html:
        arrows = [arrow(state.rules, move, POOR, dashed=True) for move in dotted]
        arrows += [arrow(state.rules, move, GOOD) for move in solid]
        text = " ".join(self._describe(state, {"dotted": dotted, "solid": solid}))
        return diagram(state, arrows, description=text)

    def _describe(self, state: State, arrows: Mapping[str, Sequence[Move]]) -> Iterator[str]:
        roster, say = Roster(state.rules, ()), self.words.say
        for index, side in enumerate(state.sides):
            places = side.places()
            groups = (
                say("position", "horses", n=places.count(place), place=self._place(place))
                for place in dict.fromkeys(places)
            )
            colour = _(PAINTS[usual_paints(state.rules.board)[index]].name)
            yield say("position", "side", colour=colour, horses=", ".join(groups))
        for at, landing in state.rules.landings.items():
            name = square_words(landing.square).name
            yield say("position", "square", name=name, place=self._place(at))
        for line, moves in arrows.items():
            for move in moves:
                ends = {"start": self._place(move.start), "to": self._place(move.to)}
                yield say("position", line, result=roster.result_name(move.result), **ends)

    def _place(self, place: int) -> str:
        return self.words.say(
            "position", {WAIT: "waiting", HOME: "home"}.get(place, "station"), n=place
        )
