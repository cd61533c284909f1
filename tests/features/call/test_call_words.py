"""The words and the check."""

import random
from itertools import pairwise

import pytest

from tests.features.call.callers import seated, talk
from yut import Game
from yut.features.call.model.invitation import Invitation
from yut.features.call.model.transcript import PICTURES, WORDS, Transcript
from yut.features.call.views.words import read_check, spoken_words
from yut.play.seats import Seat
from yut.race.rules import RULE_SETS


def transcript_of(game):
    return Transcript(Invitation(game, (Seat(),) * game.rules.players))


def random_game(rules, seed):
    game, choice = Game(rules, seed=seed), random.Random(seed).choice
    while game.winner is None:
        game.play(choice(game.actions()))
    return game


def test_every_word_and_picture_has_a_name_of_its_own():
    assert sorted(spoken_words()) == sorted(WORDS[0] + WORDS[1])
    assert len(set(spoken_words().values())) == 12
    assert len(set(read_check(PICTURES).split(", "))) == 16


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_word_names_one_move_and_is_not_on_offer_at_the_next_choice(rules):
    said = transcript_of(random_game(rules, 1)).said
    assert len(said) > 10
    for earlier, later in pairwise(said):
        words = earlier.prompt.words()
        assert len(set(words.values())) == len(words) > 1
        if max(len(words), len(later.prompt.words())) <= 6:
            assert words[earlier.action] not in later.prompt.words().values()


def test_more_moves_than_words_get_two_words_each():
    game = Game(seed="many", position="1,3,7,w/w,w,w,w do,gae,geol,yut,mo")
    words = transcript_of(game).prompt.words()
    assert sorted(words) == sorted(game.actions())
    assert len(set(words.values())) == len(words) > 12
    assert {len(set(phrase)) for phrase in words.values()} == {2}


def test_two_ways_to_one_position_have_different_checks():
    games = [Game(seed="a", position="1,7/w,w do,gae", horses=2) for _ in range(2)]
    for game, order in zip(games, (1, -1), strict=True):
        for action in ("do:1-2", "gae:7-9")[::order]:
            game.play(action)
    assert games[0].position == games[1].position
    assert transcript_of(games[0]).check != transcript_of(games[1]).check


def test_the_check_tells_terms_apart_but_not_names():
    def check(*seats, **options):
        return Transcript(Invitation(Game(**{"seed": "a", **options}), seats)).check

    usual = check(Seat(), Seat())
    assert check(Seat(name="Mina"), Seat("elsewhere")) == usual
    others = (
        check(Seat(), Seat(), seed="b"),
        check(Seat(), Seat(), nak=True),
        check(Seat(), Seat("grandma")),
        check(Seat(), Seat(real_sticks=True)),
    )
    assert usual not in others


def test_following_a_game_back_and_on_gives_what_reading_it_afresh_does():
    game = random_game("family", 2)
    transcript, other = transcript_of(game), game.branch(30)
    for _ in range(30):
        other.play(other.actions()[-1])
    transcript.follow(other)
    afresh = transcript_of(other)
    assert (transcript.said, transcript.prompt) == (afresh.said, afresh.prompt)


def test_every_release_says_the_same_words_and_shows_the_same_pictures():
    callers = seated()
    assert (talk(callers, 4), callers[0].check) == (
        ["Pizza", "Yoga", "Mango", "Lemon"],
        "heart-moon-apple",
    )
