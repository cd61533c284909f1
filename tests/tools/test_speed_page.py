"""What a benchmark measures reaches the speed page, and a comparison is asked for rightly."""

import sys
from types import SimpleNamespace

import pytest

from tools import bench
from tools.bench import results


@pytest.fixture
def run_benchmark(tmp_path, monkeypatch):
    """Runs one that measures the time given, and returns the page."""
    monkeypatch.setattr(results, "RESULTS", tmp_path / "results")
    monkeypatch.setattr(results, "PAGE", tmp_path / "speed.md")

    def run(name, time):
        table = results.Table("Taps", "Timed.", ["", "Now", "Target"], [["Tap", time]])
        module = SimpleNamespace(main=lambda: results.report(name, table))
        monkeypatch.setitem(sys.modules, f"tools.bench.{name}", module)
        bench.run([name])
        return results.PAGE.read_text(encoding="utf-8")

    return run


def test_a_run_replaces_its_own_figures_and_keeps_the_others(run_benchmark):
    run_benchmark("daily", "7 ms")
    assert "52 ms" in run_benchmark("table", "52 ms")
    page = run_benchmark("table", "31 ms")
    assert "| Tap | 7 ms |" in page and "52 ms" not in page
    assert "## table\n\n`python3 build.py bench table`, on " in page
    assert page.endswith("|  | Now | Target |\n|---|---|---|\n| Tap | 31 ms |  |\n")


@pytest.mark.parametrize(("names", "why"), [(["sage"], "startup, table"), ([], "not a built site")])
def test_a_comparison_that_cannot_be_made_says_why(tmp_path, names, why):
    with pytest.raises(SystemExit, match=why):
        bench.compare(names, tmp_path)
