"""Which days of a year nobody can win, and how the computers do. Saved in daily_year.json."""

import datetime as dt
import json
from pathlib import Path

from yut.core.slices import finish
from yut.daily.best import best
from yut.daily.odds import win_chance
from yut.daily.players import PLAYERS
from yut.features.daily.model.par import computer_run

YEAR = 2027
# From the first day of that year.
PAR_DAYS = 3000
RESULTS = Path(__file__).with_suffix(".json")


def _record(player: str, days: list[str]) -> dict[str, int]:
    runs = [finish(computer_run(day, player)) for day in days]
    mean = round(sum(run.total for run in runs) / len(runs))
    return {"won": sum(run.won for run in runs), "mean_total": mean}


def main() -> None:
    first, end = dt.date(YEAR, 1, 1), dt.date(YEAR + 1, 1, 1)
    days = [str(first + dt.timedelta(day)) for day in range((end - first).days)]
    hopeless = [day for day in days if best(day).winning is None]
    won = len(days) - len(hopeless)
    print(f"Knowing the throws wins {won} of the {len(days)} days of {YEAR}: {won / len(days):.1%}")
    print(f"The best play without knowing them wins {win_chance():.1%}")
    par_days = [str(first + dt.timedelta(day)) for day in range(PAR_DAYS)]
    players = {player: _record(player, par_days) for player in PLAYERS}
    for player, record in players.items():
        print(f"{player} wins {record['won'] / PAR_DAYS:.1%}, and averages {record['mean_total']}")
    results = {"year": YEAR, "days": len(days), "hopeless": hopeless}
    results |= {"par_days": PAR_DAYS, "players": players}
    RESULTS.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
