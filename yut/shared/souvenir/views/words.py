"""What the awards are called."""

from datetime import date

from yut.core.bidi import isolate
from yut.core.i18n import N_, _, ngettext
from yut.shared.souvenir.model import Award, Feat

# A title for doing the most of something, and one for just doing it.
_TITLES: dict[Feat, tuple[str, str]] = {
    "catches": (N_("Most catches"), N_("Sharp eyes")),
    "back-dos": (N_("Back-do royalty"), ""),
    "chain": (N_("The longest chain"), ""),
    "comeback": (N_("The comeback"), ""),
    "luck": (N_("The luckiest"), ""),
    "big-throws": (N_("Golden hands"), N_("Good hands")),
    "stack": (N_("The tallest stack"), N_("Better together")),
    "caught": (N_("Never gave up"), ""),
    "home": ("", N_("Safely home")),
    "steps": ("", N_("Step by step")),
    "games": ("", N_("Good sports")),
}


def day_name(day: date) -> str:
    return _("{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def award_title(award: Award) -> str:
    title = _(_TITLES[award.feat][not award.most])
    return _("{award} (shared)", award=title) if award.shared else title


def award_reason(award: Award) -> str:
    n = award.n
    reason = {
        "catches": ngettext("caught {n} horse", "caught {n} horses", n),
        "back-dos": ngettext("{n} back-do", "{n} back-dos", n),
        "chain": _("{n} throws in one turn", n=n),
        "comeback": _("won from {n} steps behind", n=n),
        "luck": _("the sticks were kindest to them"),
        "big-throws": ngettext("yut or mo {n} time", "yut or mo {n} times", n),
        "stack": _("{n} horses in one stack", n=n),
        "caught": _("{n} horses caught, and played on", n=n),
        "home": ngettext("brought {n} horse home", "brought {n} horses home", n),
        "steps": ngettext("went {n} step", "went {n} steps", n),
        "games": ngettext("played {n} game", "played {n} games", n),
    }[award.feat]
    return f"{isolate(award.member)} · {reason}" if award.member else reason
