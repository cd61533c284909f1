"""Today's table over many days: what each computer player scores, and how long a code is."""

import datetime as dt
from statistics import mean, quantiles

from tools.bench.results import Table, report
from yut.core.slices import finish
from yut.features.today.model.scoring import COMPUTERS, computer_entry

DAYS = 100


def _row(who: str, dates: list[str]) -> list[object]:
    entries = [finish(computer_entry(date, who)) for date in dates]
    low, middle, high = quantiles((entry.figures.per_decision for entry in entries), n=4)
    return [
        who.title(),
        f"{middle:.2f}",
        f"{low:.2f} to {high:.2f}",
        f"{mean(entry.figures.decisions for entry in entries):.0f}",
        f"{mean(entry.figures.won for entry in entries):.0%}",
        max(len(entry.code) for entry in entries),
    ]


def main() -> None:
    dates = [str(dt.date(2027, 1, 1) + dt.timedelta(day)) for day in range(DAYS)]
    method = (
        f"Each computer takes the player's seat on the first {DAYS} days of 2027. A score is the"
        " points given up a decision in one game. Sage is the judge, so it gives up none."
    )
    columns = ["", "Median score", "Middle half", "Decisions a game", "Won", "Longest code"]
    rows = [_row(who, dates) for who in COMPUTERS]
    report("today", Table("Scores at Today's table", method, columns, rows))
