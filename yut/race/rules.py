"""A rule set is a value. The engine asks it how things work, never what it is called."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from yut.core.i18n import N_
from yut.core.sticks import FAIR, MARKED, WOODEN, Result
from yut.race.board import CROSS, SQUARE, Board
from yut.race.squares import SQUARES, Landing, landing_of

Look = Literal["square", "spots", "round"]


def on_squares(rules: "Rules", at: int) -> Landing | None:
    here = (square for square in SQUARES if getattr(rules, square) == at)
    return next((landing_of(square, rules.track) for square in here), None)


@dataclass(frozen=True)
class Rules:
    """The defaults are the family game."""

    name: str
    # How the board looks. Its stations and ways are `track`.
    board: Look = "square"
    # Each way to seat the game: (players, sides, horses a side). The first is the usual one.
    seatings: tuple[tuple[int, int, int], ...] = ((2, 2, 4), (3, 3, 4), (4, 4, 4))
    # The fields below that a game may set for itself.
    options: tuple[str, ...] = ()

    players: int = 2
    sides: int = 2
    horses: int = 4
    who_starts: Literal["first-seat", "seed", "throw", "die"] = "first-seat"
    sticks: Literal["fair", "wooden"] = "fair"
    # Four dice stand in for the sticks, an odd face for a flat side.
    dice: bool = False
    nak: bool = False
    back_do: bool = True
    back_from_1: Literal["0", "waiting", "home"] = "0"
    track: Board = SQUARE
    shortcuts: Literal["forced", "optional"] = "forced"
    # How many may move together when a stack can split. None: it always moves whole.
    riders: int | None = None
    catch_throws: bool = True
    # Whether a catch made with yut or mo earns a throw too, on top of the result's own.
    yut_catch_throws: bool = True
    finish: Literal["pass", "touch", "exact"] = "pass"
    stop_on_0: bool = True
    cushions: int = 0
    truce: bool = False
    # The turns of its own on which a side picks from the opening, middle and finale augments.
    drafts: tuple[int, ...] = ()
    # Where a back-do takes a stack that backed onto 0 from 1.
    back_from_0: Literal["home", "1", "19"] = "home"
    # Where a back-do enters a horse, while its side has none on the board.
    back_enters: Literal["no", "1", "19"] = "no"
    # The station of each square.
    pond: int | None = None
    foal: int | None = None
    again: int | None = None
    leap: int | None = None
    # The landing hook: what a station does to the stack that stops there. Read it as `landings`.
    lands: Callable[["Rules", int], Landing | None] = on_squares
    # What the marked stick alone is, unless `back_do` is off. Read it as `marked`.
    mark: Literal["back", "seoul", "busan"] = "back"
    # Whether a side may begin with augments, which no draft gave it.
    undrafted: bool = False

    # How it is shown, through `yut.ui.rule_sets`. Without a title, the name serves.
    title: str = field(default="", compare=False)
    blurb: str = field(default="", compare=False)
    # How it differs from the family game, a sentence each.
    differences: tuple[str, ...] = field(default=(), compare=False)
    # The reading page that teaches it.
    page: str = field(default="family", compare=False)

    def __post_init__(self) -> None:
        if self.board not in get_args(Look):
            looks = ", ".join(get_args(Look))
            raise ValueError(f"`board` is a look ({looks}), not {self.board!r}. See `track`.")

    @property
    def corners(self) -> int:
        return len(self.track.corners)

    @property
    def marked(self) -> Result:
        """What the marked stick alone counts as."""
        return MARKED[self.mark] if self.back_do else Result.DO

    @property
    def backs(self) -> bool:
        """Whether a back-do can be thrown."""
        return self.back_do and self.mark == "back"

    @cached_property
    def bars_moves(self) -> bool:
        """Whether a forward move can ever be barred."""
        return self.finish == "exact" or not self.stop_on_0 or self.guards_horses

    @cached_property
    def guards_horses(self) -> bool:
        """Whether a horse can ever be safe from a catch."""
        return self.truce or bool(self.drafts) or self.undrafted

    @cached_property
    def landings(self) -> Mapping[int, Landing]:
        """The stations that do something."""
        return {at: landing for at in self.track.stations if (landing := self.lands(self, at))}

    def rests_on(self, at: int) -> int:
        """Where horses that stop on a place end up, once any square has acted."""
        landing = self.landings.get(at)
        return at if landing is None or landing.sends_to is None else landing.sends_to

    @property
    def flat_limit(self) -> int:
        return WOODEN if self.sticks == "wooden" else FAIR


FAMILY = Rules(
    "family",
    options=(
        "horses",
        "back_do",
        "back_from_1",
        "finish",
        "shortcuts",
        "yut_catch_throws",
        "sticks",
        "nak",
        "catch_throws",
        "back_from_0",
        "back_enters",
        *SQUARES,
        "corners",
        "mark",
    ),
    title=N_("Family play"),
    blurb=N_("Share one phone: teams, house rules, even real sticks."),
)

AUGMENTED = Rules(
    "augments",
    seatings=((2, 2, 4),),
    who_starts="seed",
    back_from_1="waiting",
    cushions=1,
    truce=True,
    drafts=(1, 6, 12),
    title=N_("Augments"),
    blurb=N_("A modern duel. Pick three powers as you race."),
    differences=(
        N_("Pick an augment on your 1st, 6th and 12th turns."),
        N_("A cushion keeps one caught horse on the first station."),
        N_("Two horses caught earn you a truce: one safe turn."),
    ),
    page="augments",
)

YOOT = Rules(
    "yoot",
    board="spots",
    seatings=((2, 2, 4), (3, 3, 3), (4, 2, 4), (6, 3, 4)),
    who_starts="throw",
    back_do=False,
    riders=3,
    finish="exact",
    stop_on_0=False,
    title=N_("Yoot"),
    blurb=N_("The 1970 American box: partners and an exact finish."),
    differences=(
        N_("Going home takes the exact throw."),
        N_("Up to three counters ride together: you choose how many."),
    ),
    page="yoot",
)

NYOUT = Rules(
    "nyout",
    board="round",
    seatings=((2, 2, 4), (3, 3, 3), (4, 4, 4)),
    options=("dice",),
    who_starts="die",
    back_do=False,
    track=CROSS,
    shortcuts="optional",
    riders=4,
    catch_throws=False,
    title=N_("Nyout"),
    blurb=N_("Beads on a round board, and the way is yours to choose."),
    differences=(
        N_("Stop on a quarter point, and choose the ring or the cross."),
        N_("A catch earns no extra throw. You choose how many beads move."),
    ),
    page="nyout",
)

RULE_SETS = {rules.name: rules for rules in (FAMILY, AUGMENTED, YOOT, NYOUT)}
