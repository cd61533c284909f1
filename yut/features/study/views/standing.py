"""The player's rank: where it stands among the relatives, its trend, and what costs most."""

from yut.core.i18n import _, join_sentences, ngettext
from yut.features.study.model.drills import THEMES
from yut.features.study.model.standing import FEWEST, Standing
from yut.shared.coach.model.rating import HIGHEST, LOWEST, RANKS, RELATIVE_RANKS
from yut.shared.coach.views.rating import (
    THEME_NAMES,
    drill_route,
    likely_ranks_text,
    per_decision_text,
    rank_name,
    score_note,
)
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el, join
from yut.ui.relatives import computer_name
from yut.ui.widgets import card, explainer, icon, picture

# Those who are far enough apart to be drawn on one line.
LANDMARKS = [who for who in RANKS if who in FACES]
_DEAREST = 3


def height(rank: int) -> float:
    """How far up the ladder it is, in percent."""
    return 100 * (rank - LOWEST) / (HIGHEST - LOWEST)


def _ladder(rank: int | None) -> Html:
    marks = (
        el(
            "span",
            picture(FACES[who]),
            el("small", rank_name(RANKS[who])),
            style=f"left:{height(RANKS[who]):.0f}%",
        )
        for who in LANDMARKS
    )
    reached = rank is not None and el("i", style=f"width:{height(rank):.0f}%")
    return el("div.ladder", el("div.rail", reached), marks, aria_hidden=True)


def _among_relatives(rank: int) -> str:
    ranks = {who: its_rank for who, its_rank in RELATIVE_RANKS.items() if who in FACES}
    level = [who for who in ranks if ranks[who] == rank]
    above = [who for who in ranks if ranks[who] > rank]
    if level:
        return _("Level with {name}.", name=computer_name(level[0]))
    who = min(above, key=ranks.__getitem__)
    return _(
        "Next to catch up with: {name}, {rank}.",
        name=computer_name(who),
        rank=rank_name(ranks[who]),
    )


def _trend(rank: int, earlier: int | None) -> Child:
    if earlier is None:
        return None
    if rank > earlier:
        return el(
            "p.trend-word.up", icon("trending-up"), _("Up from {rank}", rank=rank_name(earlier))
        )
    if rank < earlier:
        return el(
            "p.trend-word", icon("trending-down"), _("Down from {rank}", rank=rank_name(earlier))
        )
    return el("p.trend-word", icon("move-right"), _("Steady"))


def _costs(now: Standing) -> Child:
    rows = []
    for theme, points in now.costs[:_DEAREST]:
        share = f"{min(points / max(now.recent.given_up, 0.01), 1):.0%}"
        content = el("span", _(THEME_NAMES[theme])), el("b", share)
        if theme in THEMES:
            row = el(
                "a",
                content,
                el("em", _("Practise")),
                icon("chevron-right"),
                href=drill_route(theme),
            )
        else:
            row = el("div", content)
        # As a share of the whole row, which is as wide with a link as without.
        rows.append(el("li", row, el("i.cost", style=f"width:{share}")))
    return bool(rows) and join(el("h3", _("Where the points went")), el("ol.entries.costs", rows))


def rank_card(now: Standing) -> Html:
    rank, recent = now.rank, now.recent
    if rank is None:
        wanted = ngettext(
            "Your rank shows after {n} more decision, in graded games with no hint or undo.",
            "Your rank shows after {n} more decisions, in graded games with no hint or undo.",
            FEWEST - recent.decisions,
        )
        return card(_("Your rank"), el("p", wanted), _ladder(None), classes="rank-card")
    basis = ngettext(
        "{points} points given up a decision, over the {decisions} decisions of your latest game.",
        "{points} points given up a decision, over the {decisions} decisions of your latest"
        " {n} games.",
        now.games,
        points=per_decision_text(recent),
        decisions=recent.decisions,
    )
    return card(
        _("Your rank"),
        el(
            "div.rank-now", el("p.rank", rank_name(rank), id="rank"), _trend(rank, now.earlier_rank)
        ),
        _ladder(rank),
        el("p", likely_ranks_text(recent), id="likely-ranks"),
        el("p", join_sentences(basis, _among_relatives(rank))),
        _costs(now),
        explainer(
            el("p.note", score_note()),
            el(
                "p.note", _("Games with a hint or an undo, or begun from a position, are left out.")
            ),
        ),
        classes="rank-card",
    )
