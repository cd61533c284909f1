"""The road in words."""

from yut.core.i18n import N_, _, join_sentences, ngettext, pgettext, punctuate
from yut.features.road.model.charms import Charm
from yut.features.road.model.edition import Edition
from yut.features.road.model.houses import House, finale_of
from yut.features.road.model.run import Run
from yut.features.road.model.storage import WON, SavedRun
from yut.ui.relatives import computer_name

BUILDS = {
    "back": N_("Backward"),
    "stack": N_("Stacking"),
    "hunt": N_("Hunting"),
    "corner": N_("Cornering"),
    "small": N_("Small throws"),
    "big": N_("Big throws"),
    "miser": N_("Thrift"),
    "any": N_("Good luck"),
}
_EARNINGS = {
    "win": N_("New Year's money"),
    "comfort": N_("A little comfort"),
    "lead": N_("A clear lead"),
    "catches": N_("Two catches or more"),
    "stack": N_("Home on each other's backs"),
    "chain": N_("Yut or Mo twice running"),
    "comeback": N_("A comeback"),
}


def title() -> str:
    return _("Road to the moon")


def coins_text(coins: int) -> str:
    return ngettext("{n} coin", "{n} coins", coins)


def lanterns_text(lanterns: int) -> str:
    return ngettext("{n} lantern", "{n} lanterns", lanterns)


def year_text(year: int) -> str:
    return _("Year {n}", n=year)


def name_of(edition: Edition, ware: str) -> str:
    stick = edition.sticks.get(ware)
    return _(stick.name if stick else edition.charm(ware).augment.name)


def limit_text(charm: Charm) -> str:
    uses = charm.augment.uses
    if not uses:
        return ""
    return {1: _("Once a game"), 2: _("Twice a game")}.get(uses) or _("{n} times a game", n=uses)


def earning_name(edition: Edition, why: str) -> str:
    return _(_EARNINGS[why]) if why in _EARNINGS else name_of(edition, why)


def house_name(run: Run, house: House) -> str:
    if house == run.last_house:
        return _(finale_of(run.edition, run.terms.seed).name)
    return _("{name}'s house", name=computer_name(house.host))


def heading(run: Run) -> str:
    if run.over:
        return title()
    if run.phase == "houses":
        if run.at_last_house:
            return _("The night of the full moon")
        return _("Visit {n} of {all}", n=run.visit, all=run.edition.visits)
    return _("Seollal morning") if run.phase == "gift" else _("The market")


def announcement(run: Run, action: str) -> str:
    """For a screen reader, after a choice that stays on the same screen."""
    verb, ware, *_place = f"{action}:".split(":")
    name = ware and name_of(run.edition, ware)
    said = {
        "buy": _("Bought: {name}.", name=name),
        "sell": _("Sold: {name}.", name=name),
        "use": _("Used: {name}.", name=name),
        "undo": _("Taken back."),
        "restock": _("The stall has new wares."),
    }
    return join_sentences(said[verb], punctuate("{}.", coins_text(run.bag.coins)))


def results_text(results: str) -> str:
    wins = results.count(WON)
    return _("Won {won}, lost {lost}", won=wins, lost=len(results) - wins)


def road_name(saved: SavedRun) -> str:
    parts = saved.seed.split("-")
    if len(parts) == 3 and parts[0] == "week" and all(part.isdigit() for part in parts[1:]):
        return _("Week {week} of {year}", week=parts[2], year=parts[1])
    return year_text(saved.year)


def outcome_text(saved: SavedRun) -> str:
    if saved.ending == "won":
        return _("Reached the full moon")
    if saved.ending:
        return _("Turned back at visit {n}", n=saved.visit)
    return _("Visit {n}", n=saved.visit)


def share_text(saved: SavedRun, first_try: bool) -> str:
    """It names no house, charm or throw."""
    moons = "".join("🌕" if result == WON else "🌑" for result in saved.results)
    again = "" if first_try else punctuate(" ({})", pgettext("road", "not a first try"))
    lines = f"{title()} · {road_name(saved)}", moons, outcome_text(saved) + again
    return "\n".join(filter(None, lines))
