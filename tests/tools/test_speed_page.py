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

    def run(name, time, detail=False):
        table = results.Table("Taps", "Timed.", ["", "Now", "Target"], [["Tap", time]], detail)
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
    grid = "|  | Now | Target |\n|---|---|---|\n| Tap | 31 ms |  |"
    assert f"## Taps at the table\n\nTimed.\n(`bench table`)\n\n{grid}\n" in page


def test_each_figure_has_its_machine(run_benchmark, monkeypatch):
    for name, machine in (("daily", "a laptop"), ("table", "a laptop"), ("boards", "a phone")):
        monkeypatch.setattr(results, "machine", lambda machine=machine: machine)
        page = " ".join(run_benchmark(name, "7 ms").split())
    assert "was measured on a laptop." in page and page.count("a laptop") == 1
    assert "## boards Timed. (`bench boards`, on a phone)" in page


def test_a_table_of_detail_is_kept_and_linked_but_not_shown(run_benchmark):
    page = run_benchmark("daily", "7 ms", detail=True)
    assert "7 ms" not in page and "/results/daily.json): Taps." in page
    assert "7 ms" in (results.RESULTS / "daily.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(("names", "why"), [(["sage"], "startup, table"), ([], "not a built site")])
def test_a_comparison_that_cannot_be_made_says_why(tmp_path, names, why):
    with pytest.raises(SystemExit, match=why):
        bench.compare(names, tmp_path)
