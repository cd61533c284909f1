"""A contest's desk in Chromium: a tap on a winner at 64 teams, beside a tap at the table."""

import json
from datetime import date

from playwright.sync_api import Page

from tools.bench.browsing import open_site
from tools.bench.results import Table, report
from tools.bench.table import AFRESH, answers, median_and_95th, watch_new_game
from yut.core.names import Listed
from yut.features.party.model.drawing import as_contest
from yut.features.party.model.entrants import gather
from yut.features.party.model.party import CONTEST_FORMATS, Change, Party
from yut.features.party.model.results import settle, with_result
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import PARTIES
from yut.features.party.model.teams import MOST_PEOPLE, MOST_TEAMS
from yut.features.party.model.undo import record
from yut.features.party.views.words import format_name
from yut.play.store import PREFIX

ROUNDS, TAPS, MATS = 3, 20, 6
LAPTOP = {"width": 1280, "height": 720}


def contest(kind: str, share_played: float) -> Party:
    """The biggest that there can be, some way through its games."""
    size = MOST_PEOPLE // MOST_TEAMS
    listed = [
        Listed(f"{team}통", tuple(f"주민{team}-{n}" for n in range(size)))
        for team in range(1, MOST_TEAMS + 1)
    ]
    party = gather(as_contest(Party("01790000000-bench", date(2027, 2, 21)), 0), listed, "bench", 0)
    party = settle(party.with_draw(0, format=kind, begun=1).with_mats(0, total=MATS), 0)
    for n in range(round(share_played * schedule(party).games)):
        match = schedule(party).find(party.mats.calls[n % len(party.mats.calls)].match)
        assert match
        order = match.known[:: 1 if n % 3 else -1]
        party = record(party, with_result(party, match, order, 0), Change("won", order[0]), 0)
    return party


def _open_desk(page: Page, party: Party) -> None:
    # The page forgets its saves at each load, so this one is put there afterwards.
    watch_new_game(page)
    saved = [f"{PREFIX}{PARTIES.name}:{party.id}", json.dumps(PARTIES.wrap(party))]
    page.evaluate("([key, text]) => { localStorage[key] = text; location.hash = '#/party' }", saved)
    page.wait_for_selector("[data-do=win]:enabled")
    page.wait_for_timeout(1000)


def main() -> None:
    parties = [contest(kind, 0.3) for kind in CONTEST_FORMATS]
    at_table, at_desk = list[float](), [list[float]() for _ in parties]
    with open_site(viewport=LAPTOP) as page:
        page.add_init_script(AFRESH)
        # By turns, so that noise falls on all.
        for _ in range(ROUNDS):
            watch_new_game(page)
            at_table += answers(page, "#main", TAPS)
            for party, times in zip(parties, at_desk, strict=True):
                _open_desk(page, party)
                times += answers(page, "[data-do=win]", TAPS)
    names = [[format_name(p.draw.format), f"{schedule(p).games:,}"] for p in parties]
    rows = [
        [*name, *(f"{ms:.0f} ms" for ms in median_and_95th(times))]
        for name, times in zip([["The table", ""], *names], [at_table, *at_desk], strict=True)
    ]
    method = f"""From a click on a winner to the first task after the next frame, in headless
    Chromium at 1280×720 with no GPU. Each row is {ROUNDS * TAPS} taps. A contest has {MOST_TEAMS}
    teams, {MOST_PEOPLE} people and {MATS} mats, and 30% of its games have been played. The
    baseline, and the target, is a tap in a four-sided game at the table. Both save after the
    frame."""
    report("contest", Table("Taps", method, ["", "Games", "Median", "95th percentile"], rows))
