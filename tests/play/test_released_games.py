"""Games that version 1.0.0 wrote: records and their replay links. They never change."""

import json
import lzma
from pathlib import Path
from unittest.mock import patch

import pytest

from yut import BadRecord, Game
from yut.play.replay import decode, encode
from yut.race.augments import AUGMENTS
from yut.race.hooks import Augment, Slot

SAMPLES = Path(__file__).parent.parent / "samples"
GAMES = [
    json.loads(line)
    for line in lzma.decompress((SAMPLES / "records-1.jsonl.xz").read_bytes()).splitlines()
]
LATER = {
    name: Augment(name, slot, "Later", "Nothing.")
    for name, slot in zip(("long-dog", "mid", "zed"), Slot, strict=True)
}


def check(sample):
    loaded, (linked, _) = Game.load(sample["record"]), decode(sample["replay"])
    offers = [list(played.before.offer) for played in loaded.history if played.before.offer]
    assert (loaded.position, loaded.winner) == (sample["position"], sample["winner"])
    assert (offers, loaded.record()) == (sample["offers"], sample["record"])
    assert (linked.history, linked.state) == (loaded.history, loaded.state)


def test_records_and_links_replay_unchanged_even_when_augments_are_added():
    assert len(GAMES) == 200
    with patch.dict(AUGMENTS, LATER):
        for sample in GAMES:
            check(sample)


def test_a_new_game_names_the_augments_that_were_added():
    seats = decode(GAMES[80]["replay"])[1]
    with patch.dict(AUGMENTS, LATER):
        game = Game("augments", seed="c")
        game.play("pick:long-dog")
        record, code = game.record(), encode(game, seats)
        assert record.startswith("yut record 2\n")
        assert "augments: long-dog mid zed\n" in record
        assert Game("family").record().startswith("yut record 1\n")
        with patch.dict(AUGMENTS, last=Augment("last", Slot.OPENING, "Last", "Nothing.")):
            assert Game.load(record).history == decode(code)[0].history == game.history
    for read, text in ((Game.load, record), (decode, code)):
        with pytest.raises(BadRecord, match=r"long-dog.*newer Yut"):
            read(text)


def test_links_that_lost_a_final_dash_or_underscore_open():
    samples = [sample for sample in GAMES if sample["replay"][-1] in "-_"]
    assert {sample["replay"][-1] for sample in samples} == {"-", "_"}
    for sample in samples:
        game, seats = decode(sample["replay"].rstrip("-_"))
        assert game.position == sample["position"]
        again = encode(game, seats)
        assert again[-1].isalnum()
        assert decode(again)[0].history == game.history
