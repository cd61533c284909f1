"""Cheats that once worked. Each is played here as a changed program would play it."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from tests.fake_host import FakeStorage
from tests.features.by_link.phones import Phone, game_in, go_round, link_to, seated
from tools import ROOT
from tools.bench import link_cheats
from yut import Game
from yut.core.errors import BadRecord
from yut.features.by_link.model import codes
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.protocol import Key, LinkGame, leg_at
from yut.play.reveals import Reveal, Reveals, Reveals2, chain_to
from yut.play.seats import ELSEWHERE, Seat
from yut.race.options import make_rules

HOST, GUEST, SPARE = (Key.of(letter * 32) for letter in "abc")


def answered(source=Reveals2, rules="family", seats=(ELSEWHERE, ELSEWHERE)):
    rules = make_rules(rules, {"players": len(seats)})
    game = LinkGame.invitation(rules, [Seat(who) for who in seats], HOST, 1_800_000_000)
    seals = game.seals if source is Reveals2 else ()
    game = replace(game, chance=source.among(game.chance.commitments), seals=seals)
    return game.seating({GUEST.commitment: ""})


def with_leg(game, keys=(), taking=None, choice=0):
    """The next leg, by whoever has these keys or else is `taking` the seat."""
    chance = game.coming(keys, taking)
    table = game.replay(chance)
    while not (longer := game.after(chance, table, [*keys, *filter(None, [taking])])):
        table.play(table.actions()[choice])
    return longer


def refusal(game):
    with pytest.raises(BadRecord) as refused:
        codes.decode(codes.encode(game))
    return refused.value.code


@pytest.mark.parametrize("source", [Reveals, Reveals2])
def test_no_seat_moves_to_a_commitment_or_element_that_the_game_has_had(source):
    game = answered(source)
    for _leg in range(3):
        game = with_leg(game, [HOST, GUEST])
    for known in (GUEST.commitment, HOST.commitment, *(leg.element for leg in game.chance.legs)):
        moved = with_leg(game, taking=Key(known, GUEST.secret))
        assert refusal(moved) == "repeated-reveal"
        # As `yut verify` reads it.
        record = game.replay().record().replace(game.chance.details(), moved.chance.details())
        with pytest.raises(BadRecord, match="twice"):
            Game.load(record)
    assert codes.decode(codes.encode(with_leg(game, taking=SPARE)))


def test_no_guest_answers_with_a_chain_that_leads_into_the_hosts():
    follower = chain_to(HOST.commitment, 1)[0]
    game = with_leg(answered().seating({follower: ""}), [HOST])
    chance = game.chance.then(Reveal(1, HOST.commitment), game.rules)
    assert refusal(replace(game, chance=chance, picks=(*game.picks, b""))) == "repeated-reveal"


def test_a_private_window_gets_no_second_leg():
    (host, guest), link = seated()
    link = host.open(link).play()
    window = Phone().open(link).press("my-seat").press("take-seat")
    assert not window.host.actions()
    assert game_in(window.link).replay().draws() == game_in(link).replay().draws()
    assert host.open(window.link).host.actions() == guest.open(link).host.actions() == ["throw"]


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("family", (ELSEWHERE, ELSEWHERE)),
        ("augments", (ELSEWHERE, ELSEWHERE)),
        ("nyout", (ELSEWHERE, "uncle", ELSEWHERE, "uncle")),
    ],
)
def test_a_moved_seat_loses_its_own_turn_and_no_other(rules, seats):
    game = with_leg(answered(rules=rules, seats=seats), [HOST])
    keys = [HOST, GUEST, SPARE]
    game = with_leg(game, taking=SPARE)
    for _leg in range(4):
        game = with_leg(game, keys)
    table = codes.decode(codes.encode(game)).replay()
    turns = {sum(side.turns for side in played.before.sides) for played in table.history}
    (lost,) = set(range(1, max(turns))) - turns
    assert game.chance.leg_of(lost) == 1 == leg_at(game.chance, table.state) - 5
    assert (table.opening.first + lost - 1) % len(seats) == game.chance.legs[1].player
    assert Game.load(table.record()).history == table.history
    throws = Counter(at.stream for _played, at in table.draws())
    assert all(at.n <= throws[at.stream] for _played, at in table.draws())


def test_each_later_move_of_a_seat_costs_three_turns_and_says_so():
    (host, _guest), link = seated(2, "rules=family&horses=4")
    for cost in ("Lose this turn", "Lose 3 turns"):
        window = Phone().open(host.open(link).play()).press("my-seat")
        assert window.says(cost) and window.press("take-seat").says("has cost this turn")
        link = window.link
    link = go_round([host, window], link, 2)
    assert host.open(link).says("Blue lost another turn")
    game = game_in(go_round([host, window], link, 4))
    assert [leg for leg, picks in enumerate(game.picks) if not picks] == [1, 3, 5, 7]
    assert len(game.picks) == 10


def test_no_seat_moves_in_the_first_leg():
    game = answered()
    assert LocalGame(game).take_seat() == LocalGame(game)
    chance = game.chance.then(Reveal(0, SPARE.commitment, moves=True), game.rules)
    assert refusal(replace(game, chance=chance, picks=(b"",))) == "out-of-order"


def test_the_best_cheat_wins_no_more_than_the_target_and_the_docs_say_what_it_wins():
    page = (ROOT / "docs/playing/by-link.md").read_text(encoding="utf-8")
    for kind, row in json.loads(link_cheats.RESULTS.read_text(encoding="utf-8")).items():
        assert f"| {kind} | {row['games']:,} | {row['won']}% ± {row['margin']} |" in page
        assert (row["won"] <= link_cheats.TARGET) == kind.startswith("version 2")
    assert sum(link_cheats.won(Reveals, 2, f"test:{n}") for n in range(10)) > 6


def rewritten(game, leg, keys):
    """With other moves in a leg, as anyone can make them once its reveal is public."""
    other = with_leg(game.before(leg), keys, choice=-1)
    return replace(other, seals=game.seals)


def up_to_a_choice(phones, link, by):
    """Play on until that phone's leg could have gone another way. Returns both ways."""
    while True:
        link = go_round(phones, link, 1)
        game = game_in(link)
        leg = len(game.picks) - 1
        if leg and game.chance.legs[leg].player == by.local.player:
            false = rewritten(game, leg, by.local.keys)
            if false.picks != game.picks:
                return link, false


def test_another_time_of_beginning_skips_no_check():
    phones, link = seated(2, "rules=family&horses=4")
    link, false = up_to_a_choice(phones, link, phones[0])
    true = phones[1].open(link).local.game
    assert phones[1].open(link_to(replace(false, began=false.began + 1))).says("Two versions")
    assert phones[1].open(link_to(replace(true, began=1))).local.game == true


def test_a_game_cannot_be_told_as_one_of_version_1():
    host = Phone().open("#/apart?rules=family")
    game = game_in(Phone().open(host.link).link)
    older = replace(game, chance=Reveals.among(game.chance.commitments), seals=())
    assert host.open(link_to(older)).says("other rules or seats")
    assert Phone().open(link_to(older)).says("An earlier version")


def test_taking_a_seat_forges_no_resignation():
    (host, guest), link = seated()
    game = game_in(host.open(link).play())
    moved = with_leg(game, taking=SPARE)
    assert refusal(replace(moved, given_up=frozenset({SPARE}))) == "false-resignation"
    # A round later it can be read, and the seat's own device says no.
    forged = replace(with_leg(moved, host.local.keys), given_up=frozenset({SPARE}))
    assert guest.open(link_to(forged)).says("Was that you?") and not guest.says("resigned")
    true = game_in(guest.press("contradict").play())
    assert true.playing == [0, 1] and [leg.moves for leg in true.chance.legs] == [False, False]


def test_a_seat_that_moves_before_its_guest_has_seen_the_seating_is_asked_about():
    host = Phone().open("#/apart?rules=family&players=3")
    guests = [Phone().open(host.link) for _ in range(2)]
    answers = [guest.link for guest in guests]
    game = game_in(host.open(answers[0]).open(answers[1]).play())
    moved = with_leg(with_leg(game, taking=SPARE), taking=GUEST)
    assert all(guest.open(link_to(moved)).says("Was that you?") for guest in guests)


def test_a_move_that_was_let_pass_can_still_be_contradicted():
    phones, link = seated(3, "rules=family&players=3")
    link = phones[0].open(link).play()
    victim, third = sorted(phones[1:], key=lambda phone: phone.open(link).local.player)
    moved = link_to(with_leg(game_in(link), taking=SPARE))
    third.open(moved)
    victim.open(moved).press("follow").press("menu").press("not-me").press("contradict")
    assert third.open(victim.play()).says("the browser that had the seat played that turn itself")


def test_a_leg_that_is_rewritten_unseen_is_noticed_by_the_third_player_and_the_mover():
    phones, link = seated(3, "rules=family&players=3&horses=4")
    link = go_round(phones, link, 2)
    mover = phones[0]
    cheat, third = sorted(phones[1:], key=lambda phone: phone.local.player)
    unseen = Phone(FakeStorage(third.storage.items))
    other_browser = Phone(FakeStorage(mover.storage.items))
    link, false = up_to_a_choice(phones, link, mover)
    false = link_to(with_leg(false, cheat.local.keys))
    assert unseen.open(false).host.actions()
    assert unseen.open(link).says("has another turn")
    assert mover.open(false).says("rewrites your own turn")
    assert other_browser.open(false).says("does not match its seal")
    assert len(other_browser.local.game.picks) <= 2
    assert other_browser.open(link).local.game == game_in(link)
