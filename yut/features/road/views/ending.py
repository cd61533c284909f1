"""The end of a run."""

from collections.abc import Iterator

from yut.core.i18n import _, join_sentences
from yut.features.road.model.run import Run
from yut.features.road.model.storage import Progress
from yut.features.road.views.parts import START, challenge_line, landscape, moons, road_page, ware
from yut.features.road.views.words import results_text, year_text
from yut.ui.fanfare import burst
from yut.ui.html import Html, el
from yut.ui.widgets import button, card, icon, link


def _unlocked(run: Run, reached: Progress) -> Iterator[str]:
    for kit in run.edition.kits.values():
        if kit.runs == reached.finished:
            yield _("A new starting kit: {name}", name=_(kit.name))
    year, years = run.terms.year, run.edition.years
    if run.phase == "won" and year == reached.year < len(years):
        yield join_sentences(_("Year {n} is open.", n=year + 1), _(years[year].line))


def ending(run: Run, rival: str, reached: Progress) -> Html:
    won = run.phase == "won"
    words = (
        (_("The full moon!"), _("Make a wish. It will be a good year."))
        if won
        else (_("Home in the dark"), _("The moon will be back, and so will you."))
    )
    hero = el(
        "section.road-hero",
        landscape(1 if won else run.visit / (run.edition.visits + 1)),
        el("h2", words[0]),
        el("p", words[1]),
        moons(run.results),
        el("p", f"{year_text(run.terms.year)} · {results_text(run.results)}"),
        challenge_line(rival),
        burst(),
    )
    return road_page(
        run,
        hero,
        (el("p.unlocked", icon("lock-open"), line) for line in _unlocked(run, reached)),
        bool(run.bag.charms)
        and card(_("What you carried"), el("ul.wares", (ware(run, n) for n in run.bag.charms))),
        foot=(
            button(icon("share-2"), _("Share"), do="share-run"),
            link(_("Another run"), href=START, classes="primary", data_focus=True),
        ),
    )
