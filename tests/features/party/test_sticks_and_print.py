"""The sticks alone, the odds, a class's tally, and the sheets to print."""

import re
from collections import Counter

from tests.fake_host import open_app
from tests.features.party.parties import gather
from tools.backups import merge_backup, read_backup, write_backup
from yut.core.sticks import read_sticks, throw_sticks
from yut.features.backup.saves import SAVE_KINDS
from yut.play.named_rules import NamedRules, keep_rules
from yut.race.options import make_rules


def counts(host):
    found = re.findall(r'data-result="(\w+)" data-count="(\d+)"', host.page)
    return {result: int(count) for result, count in found}


def called(host):
    return re.findall(r'id="call" data-result="(\w+)"', host.page)


def test_a_throw_is_called_only_once_the_sticks_are_down():
    app, host = open_app("#/sticks", reduced_motion=False)
    for n in (1, 2):
        app.act("throw")
        assert called(host) == []
        host.wait()
        assert called(host) == [str(read_sticks(throw_sticks("fresh-1", n)))]


def test_the_sixteen_outcomes_with_back_do_and_without():
    app, host = open_app("#/sticks?at=odds")
    assert len(set(re.findall(r'<svg class="small-sticks".*?</svg>', host.page))) == 16
    assert re.findall(r"(\d) in 16", host.text()) == list("136411")
    app.press("back-do")
    _app, host = open_app(host.route)
    assert re.findall(r"(\d) in 16", host.text()) == list("46411")


def test_batches_of_throws_grow_the_histogram():
    app, host = open_app("#/sticks?at=odds", reduced_motion=False)
    for size in ("10", "100", "1000"):
        app.press("batch", size)
    host.wait(300)
    assert sum(counts(host).values()) == 3
    host.wait()
    drawn = Counter(str(read_sticks(throw_sticks("fresh-1", n))) for n in range(1, 1111))
    assert counts(host) == drawn
    app.press("batch", "1000")
    app.press("reset")
    host.wait()
    assert sum(counts(host).values()) == 0


def test_a_tally_survives_a_reload_and_a_slip():
    app, host = open_app("#/sticks?at=tally")
    for result in ("back", "mo", "yut", "geol", "gae"):
        app.press("tally", result)
    app, host = open_app(host.route, host.storage)
    app.press("untally")
    assert counts(host) == {"back": 1, "do": 0, "gae": 0, "geol": 1, "yut": 1, "mo": 1}
    assert "flat 50% of the time" in host.text()
    app.press("clear")
    assert counts(host)["mo"] == 1
    app.press("clear", "yes")
    assert sum(counts(host).values()) == 0


def test_the_tallies_of_two_devices_add_up_once():
    app, host = open_app("#/sticks?at=tally")
    app.press("tally", "do")
    other, there = open_app()
    there.wait()
    other.open("#/sticks?at=tally")
    other.press("tally", "do")
    for _ in range(2):
        backup = write_backup(other.store, SAVE_KINDS).encode()
        merge_backup(app.store, read_backup(backup, SAVE_KINDS), SAVE_KINDS)
    app.refresh()
    assert counts(host)["do"] == 2


def test_only_the_chosen_sheets_are_printed():
    app, host = open_app("#/print")
    app.press("sheet", "round")
    app.press("print")
    assert host.printed
    assert re.findall(r'data-sheet="(\w+)"', host.page) == ["square", "horses", "rules"]


def test_a_chat_app_is_not_asked_to_print():
    app, host = open_app("#/print", agent="Android KAKAOTALK")
    app.press("print")
    assert not host.printed and "cannot print" in host.text()


def test_the_rule_card_has_the_partys_own_rules():
    app, host = gather()
    app.open("#/party?at=rules")
    app.press("house-preset", "family")
    app.press("house-option", "back_do:no")
    app.open("#/print")
    assert "Back-do : Not in play" in host.text() and "Splash!" in host.text()
    assert "marked stick" not in host.text()
    app.press("rules", "usual")
    assert "marked stick" in host.text() and "Splash!" not in host.text()


def test_boards_and_the_rule_card_print_with_any_kept_rules():
    app, host = open_app("#/")
    named = NamedRules("<Kims>", make_rules("family", {"pond": 18}))
    keep_rules(app.store, named)
    app.open("#/print")
    assert "&lt;Kims&gt;" in host.page and "Splash!" not in host.text()
    app.press("rules", named.key)
    assert "Splash!" in host.text()
