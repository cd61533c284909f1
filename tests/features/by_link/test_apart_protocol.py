"""The protocol: what it refuses, what it keeps secret, and what delivery cannot break."""

import json
import re
import subprocess
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.by_link.test_cheats import SPARE, with_leg
from tools import ROOT
from tools.bench.apart import KINDS, RESULTS, link_length, links
from yut import Game
from yut.cli.main import main
from yut.core.errors import BadRecord, YutError
from yut.features.by_link.model import codes, protocol
from yut.features.by_link.model.length import links_expected
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.protocol import Key
from yut.features.by_link.model.storage import LOCAL_GAMES, merge_local_games
from yut.play import replay
from yut.play.packing import pack
from yut.play.reveals import CHAIN, MOST_LEGS, Reveal, Reveals, chain_to
from yut.play.seats import ELSEWHERE, Seat
from yut.race.options import make_rules

SAMPLES = ROOT / "tests/samples"
GAMES = {
    "two": ("family", {"horses": 2}, "pp"),
    "three": ("family", {"horses": 2, "players": 3}, "ppp"),
    "computers": ("nyout", {"players": 4}, "pcpc"),
    "drafts": ("augments", {}, "pp"),
    "pairs": ("yoot", {"players": 6}, "ppccpc"),
}


@cache
def played(name, most=24):
    rules, options, kinds = GAMES[name]
    seats = [Seat(ELSEWHERE if kind == "p" else "uncle") for kind in kinds]
    sent = links(make_rules(rules, options), seats, "test")
    return [local for local, _ in zip(sent, range(most), strict=False)]


@pytest.mark.parametrize("name", GAMES)
def test_links_records_and_replays_hold_the_same_game(name):
    copies = played(name, 12)
    assert all(codes.decode(codes.encode(local.game)) == local.game for local in copies)
    game = copies[-1].game.replay()
    assert Game.load(game.record()).history == game.history
    assert replay.decode(replay.encode(game, copies[-1].game.seats))[0].history == game.history


@pytest.mark.parametrize("name", GAMES)
def test_a_sender_cannot_draw_the_next_throw_or_offer(name):
    for local in played(name, 12):
        assert local.coming is None and local.game.coming(local.keys) is None
        if local.game.picks:
            game = local.game.replay()
            assert not game.state.offer
            with pytest.raises(YutError):
                game.play("throw")


def test_a_leg_depends_on_every_earlier_reveal_and_no_new_commitment():
    chance = played("three")[-1].game.chance

    def last_seed(leg, element, moves=False):
        changed = Reveal(chance.legs[leg].player, element, moves)
        return replace(chance, legs=(*chance.legs[:leg], changed, *chance.legs[leg + 1 :])).seeds[
            -1
        ]

    assert all(last_seed(leg, "0" * 32) != chance.seeds[-1] for leg in range(len(chance.legs)))
    assert last_seed(4, "0" * 32, moves=True) == last_seed(4, "1" * 32, moves=True)


def test_a_game_ends_before_a_chain_does():
    local = played("two")[1]
    keys = (*played("two")[0].keys, *local.keys)
    chains = [chain_to(key.secret) for key in keys]
    legs = tuple(Reveal(n % 2, chains[n % 2][n // 2 + 1]) for n in range(MOST_LEGS))
    assert legs[-1].element == keys[1].secret and len(chains[0]) == CHAIN + 1
    longest = replace(
        local.game, chance=replace(local.game.chance, legs=legs), picks=(b"",) * len(legs)
    )
    assert longest.over and longest.coming(keys) is None


def forged(game, **changes):
    """The code of a game, with parts of its head or its picks written anew."""
    head, picks = codes._LINK.unpack(codes.encode(game))
    names = "began rules options augments seats chance winner given_up remark seals follows picks"
    parts = dict(zip(names.split(), [*json.loads(head), picks], strict=True))
    parts |= {name: change(parts[name]) for name, change in changes.items()}
    picks = parts.pop("picks")
    return pack(2, list(parts.values()), picks)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"chance": lambda text: text[:-32] + "0" * 32}, "false-reveal"),
        ({"chance": lambda text: text.replace(":3:", ":4:")}, "false-reveal"),
        ({"chance": lambda text: text.replace(":3:", ":9999:")}, "bad-reveals"),
        ({"chance": lambda text: text + " -" * 3000}, "bad-reveals"),
        ({"chance": lambda text: "1" + text[1:]}, "out-of-order"),
        ({"chance": lambda text: text[: text.rindex(" ")] + " ?"}, "out-of-order"),
        ({"chance": lambda text: "0" + text[text.rindex(" ") :] * 2}, "out-of-order"),
        ({"picks": lambda picks: b"\x03" + picks[1:]}, "no-real-sticks"),
        ({"picks": lambda picks: picks[:-2] + b"\x50\xff"}, "false-move"),
        ({"picks": lambda picks: picks[:-2] + b"\xff"}, "false-move"),
        ({"picks": lambda picks: picks[:-1] + b"\0\xff"}, "false-move"),
        ({"picks": lambda picks: picks + b"\xff"}, "damaged-link"),
        ({"winner": lambda _none: 1}, "false-move"),
        ({"given_up": lambda _none: [list(Key.of("0" * 32))]}, "false-key"),
        ({"seats": lambda seats: [["you", ""], seats[1]]}, "damaged-link"),
        ({"seals": lambda seals: seals[:1]}, "damaged-link"),
        ({"follows": lambda _none: "<b>"}, "damaged-link"),
        ({"began": lambda _time: -1}, "damaged-link"),
        ({"options": lambda _options: {"seed": "x"}}, "unknown-option"),
    ],
)
def test_a_forged_link_is_refused_with_its_cause(changes, code):
    with pytest.raises(BadRecord) as refusal:
        codes.decode(forged(played("two")[7].game, **changes))
    assert refusal.value.code == code


def test_nobody_resigns_for_another_or_changes_the_rules():
    game = played("two")[7].game
    claim = [[game.chance.commitments[1], game.chance.legs[-1].element]]
    with pytest.raises(BadRecord, match="without that seat's secret"):
        codes.decode(forged(game, given_up=lambda _none: claim))
    answer = codes.decode(forged(played("two")[1].game, options=lambda _old: {"horses": "3"}))
    with pytest.raises(BadRecord, match="other rules"):
        played("two")[0].receive(answer)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: re.sub(r"[0-9a-f]{32}\noptions", "0" * 32 + "\noptions", record),
        lambda record: re.sub('seed: ".*"', 'seed: "abc"', record),
        lambda record: record.replace("throw=", "throw:", 1),
    ],
)
def test_a_record_with_false_chance_is_refused(spoil):
    record = played("two")[-1].game.replay().record()
    with pytest.raises(BadRecord):
        Game.load(spoil(record))


_DAMAGE = st.one_of(
    st.none(), st.tuples(st.integers(0, 400), st.sampled_from(["", "A", "_", "zz", None]))
)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(
    name=st.sampled_from(["two", "three", "computers"]),
    deliveries=st.lists(
        st.tuples(st.integers(0, 2), st.integers(0, 8), _DAMAGE, st.integers(0, 3)),
        min_size=10,
        max_size=30,
    ),
)
def test_links_that_come_late_twice_out_of_order_or_damaged_lose_and_fork_nothing(name, deliveries):
    """`receive` would raise a `Fork`. Players stop in mid-turn, and every copy is saved anew."""
    start = played(name, 12)
    devices = [local for local in start if not local.game.picks]
    chat = [codes.encode(local.game) for local in devices]

    def deliver(to, code, actions):
        before = devices[to]
        local = before.receive(codes.decode(code))
        if local.step == "play":
            game = local.replay()
            while (local := local.played(game)).step == "play" and actions:
                game.play(game.actions()[actions % len(game.actions())])
                actions -= 1
            if local.step == "send":
                chat.append(codes.encode(local.game))
        assert local.game.progress >= before.game.progress and local.player is not None
        assert (
            merge_local_games(before, local).game
            == merge_local_games(local, before).game
            == local.game
        )
        devices[to] = LOCAL_GAMES.unwrap(json.loads(json.dumps(LOCAL_GAMES.wrap(local))))
        assert devices[to] == local

    for to, age, damage, actions in deliveries:
        whole = code = chat[-1 - (age // 2) ** 2 % len(chat)]
        if damage:
            at, put = damage[0] % len(code), damage[1]
            code = code[:at] if put is None else code[:at] + put + code[at + 1 :]
        try:
            assert codes.read(code) == codes.read(whole)
        except BadRecord:
            assert code != whole
            continue
        deliver(to % len(devices), code, actions * 3)

    # The latest link alone puts everyone right, and the game goes on from it.
    latest = chat[-1]
    for to in range(len(devices)):
        deliver(to, latest, 0)
    assert {local.game.chance.seed for local in devices} == {devices[0].game.chance.seed}
    assert {local.game for local in devices} <= {codes.read(latest), codes.read(chat[-1])}
    going_on = [local.step for local in devices].count("play") + (chat[-1] != latest)
    assert going_on == (not codes.read(latest).over)


@pytest.mark.parametrize("version", [1, 2])
def test_the_first_links_ever_written_still_open(version):
    for line in (SAMPLES / f"apart-links-{version}.jsonl").read_text(encoding="utf-8").splitlines():
        sample = json.loads(line)
        game = codes.decode(sample["code"])
        assert game.chance.version == version
        assert [seat.name for seat in game.seats] == sample["names"]
        assert (game.free, game.playing) == (sample["free"], sample["playing"])
        assert (game.replay().record() if game.picks else None) == sample["record"]


def test_the_worked_example_is_what_sha256sum_and_the_game_give():
    page = (ROOT / "docs/package/formats.md").read_text(encoding="utf-8")
    example = page[page.index("## Games by link") :]
    commands = re.findall(r"^\$ (printf .*)\n(\w+)$", example, re.MULTILINE)
    for command, shown in commands:
        assert subprocess.check_output(["sh", "-c", command], text=True).strip() == shown
    game = Game.load(re.search(r"^yut record.*?^end$", example, re.MULTILINE | re.DOTALL)[0])
    chance = game.chance
    assert isinstance(chance, Reveals)
    *values, sticks = (shown for _command, shown in commands)
    assert values == [chance.commitments[0], game.seed, chance.seeds[0]]
    assert game.history[0].action.sticks == tuple(byte < 128 for byte in bytes.fromhex(sticks))


def test_the_docs_and_the_guess_at_messages_follow_the_benchmark():
    page = (ROOT / "docs/playing/by-link.md").read_text(encoding="utf-8")
    results = json.loads(RESULTS.read_text(encoding="utf-8"))
    for kind, (name, options, _games) in KINDS.items():
        rules, row = make_rules(name, options), results[kind]
        games, mean, fewest, most, within, longest = row.values()
        assert f"| {kind} | {games} | {mean} | {longest} |" in page
        assert links_expected(rules, [Seat()] * rules.players) == (fewest, most) and within >= 90
    assert max(map(link_length, played("two"))) <= results["family, two horses"]["longest"] < 500


def test_yut_verify_checks_the_reveals(tmp_path, capsys):
    game = played("two")[7].game
    (tmp_path / "game.txt").write_text(game.replay().record(), encoding="utf-8")
    main(["verify", str(tmp_path / "game.txt")])
    told = capsys.readouterr().out
    assert f"Seat 2: 3 reveals lead back to its commitment {game.chance.commitments[1]}" in told
    assert "throws match" in told


def test_a_stranger_is_shown_the_last_round():
    game = played("three")[9].game
    assert LocalGame.first_seen(game, "").seen == sum(map(len, game.picks[:-2]))


def outcome(game, chance=None):
    try:
        replayed = game.replay(chance)
    except BadRecord as error:
        return str(error)
    return replayed.history, replayed.state, replayed.actions(), replayed.record()


@pytest.mark.parametrize("name", ["two", "computers", "drafts"])
def test_a_replay_is_the_same_whichever_came_before_it(name):
    games = [local.game for local in played(name, 200 if name == "two" else 16) if local.game.picks]
    last = games[-1]
    others = played("three")[-1].game, *games[::4], last
    # A seat moves where the game in hand has a turn, and the game goes on from there.
    moved = with_leg(games[-7], taking=SPARE)
    others += (with_leg(moved, taking=Key.of("2" * 32)),)
    extra = Reveal(last.chance.player_of(len(last.picks)), "0" * 32, moves=True)
    false = [
        replace(last, winner=None if last.winner is not None else 0),
        replace(last, picks=(*last.picks[:2], last.picks[2] + b"\0", *last.picks[3:])),
        replace(last, picks=(*last.picks, b"\0"), chance=last.chance.then(extra, last.rules)),
    ]
    # Each with the chance of its next leg, and with that of a seat that moves instead.
    asked = [(game, None) for game in (*games[-6:], *false)]
    asked += [(game, longer.chance) for game, longer in pairwise(games[-7:])]
    asked += [(game, game.coming(taking=Key.of("1" * 32))) for game in games[-7:]]
    for game, chance in asked:
        protocol._latest.clear()
        afresh = outcome(game, chance)
        assert isinstance(afresh, str) == (game in false)
        for other in others:
            other.replay()
            assert outcome(game, chance) == afresh
