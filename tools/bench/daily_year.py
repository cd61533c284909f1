"""Which days of a year no way of playing Daily can win. Saved in daily_year.json, beside this."""

import datetime as dt
import json
from pathlib import Path

from yut.daily.best import best
from yut.daily.odds import win_chance

YEAR = 2027
RESULTS = Path(__file__).with_suffix(".json")


def main() -> None:
    first, end = dt.date(YEAR, 1, 1), dt.date(YEAR + 1, 1, 1)
    days = [str(first + dt.timedelta(day)) for day in range((end - first).days)]
    hopeless = [day for day in days if best(day).winning is None]
    won = len(days) - len(hopeless)
    print(f"Knowing the throws wins {won} of the {len(days)} days of {YEAR}: {won / len(days):.1%}")
    print(f"The best play without knowing them wins {win_chance():.1%}")
    results = {"year": YEAR, "days": len(days), "hopeless": hopeless}
    RESULTS.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
