"""What a feature needs to sit its own game at the table."""

import json

from tests.fake_host import FakeStorage, open_app
from tests.playing import play_out, sit
from yut import Game
from yut.play.archive import OUTCOMES
from yut.play.seats import ELSEWHERE, Seat
from yut.play.store import SaveKind
from yut.shared.table.model.saved_game import SAVED_GAMES, read_saved_game, write_saved_game
from yut.shared.table.screens.drivers import Driver
from yut.shared.table.screens.game_mode import GameMode, new_saved_game
from yut.shared.table.screens.screen import Table
from yut.shared.table.screens.turns import Timer
from yut.shared.table.views.saved_game import Ending

PEOPLE = (Seat(), Seat())


class Cup(GameMode):
    name, save_kind, key = "cup", SaveKind("cup", read_saved_game, write_saved_game), "main"
    heard = ()

    def title(self):
        return "Cup"

    def add_to(self, scene):
        scene.banner = "Round one"

    def ending(self):
        return Ending("Next round", "next-round", "Through to the final")

    def finished(self):
        self.heard += ("finished",)

    def reopened(self):
        self.heard += ("reopened",)

    def do_next_round(self, _value):
        self.heard += ("next",)


def sit_for(kind=Cup, seats=PEOPLE, position=None, **attributes):
    app, host = open_app()
    game = Game(seed="abc", position=position, horses=2)
    mode = kind(app, new_saved_game(app, game, seats))
    vars(mode).update(attributes)
    app.show(Table(mode))
    app.refresh()
    return app, host, mode


def test_a_game_mode_has_its_own_save_banner_ending_and_result():
    app, host, cup = sit_for(position="0,h/w,w do")
    assert "Round one" in host.text()
    app.act("do:0-h")
    host.wait()
    assert "Through to the final" in host.text()
    assert app.store.get(cup.save_kind, "main").over
    assert app.store.keys(SAVED_GAMES) == []
    [outcome] = app.store.items(OUTCOMES).values()
    assert (outcome.mode, outcome.from_position) == ("cup", True)
    app.press("next-round")
    app.press("undo")
    assert cup.heard == ("finished", "next", "reopened")
    assert app.store.keys(OUTCOMES) == []


def test_help_can_be_forbidden():
    app, host, cup = sit_for(position="3,w/w,w do,gae", hints=False, undo=False)
    app.key("h")
    host.wait()
    app.act("do:3-4")
    app.key("u")
    app.press("menu")
    assert (len(cup.game.history), cup.game.marks) == (1, frozenset())
    assert not any(f'data-do="{do}"' in host.page + host.dialog for do in ("hint", "undo", "coach"))


def test_a_kind_of_seat_is_added_in_one_place():
    class Cat(Driver):
        def step(self, screen):
            return lambda: screen.choose(screen.game.actions()[-1])

    class WithCat(Cup):
        def driver(self, seat):
            return Cat() if seat.name == "Cat" else super().driver(seat)

    app, host, cup = sit_for(WithCat, (Seat(), Seat(name="Cat")))
    host.wait()
    while cup.game.winner is None:
        assert cup.game.player == 0
        play_out(app, host, most=1)
        host.wait()
    assert cup.game.state.sides[1].turns > 3


def test_a_person_elsewhere_shows_what_has_arrived_and_then_waits():
    sent = ["gae:w-2"]

    class ByLink(Cup):
        def arrived(self, game):
            return next(iter(sent[len(game.history) :]), None)

    _, host, cup = sit_for(ByLink, (Seat(ELSEWHERE, "Mina"), Seat()), "w,w/w,w do,gae")
    host.wait()
    assert (cup.game.position, host.actions()) == ("2,w/w,w do", [])
    assert "Mina's turn" in host.text()


def test_a_timer_chimes_and_plays_only_if_asked_to():
    app, host, cup = sit_for(timer=Timer(10))
    host.wait(10_001)
    assert app.notices == ["Time is up!"]
    host.wait()
    assert (cup.game.history, host.actions()) == ([], ["throw"])

    app, host, cup = sit_for(timer=Timer(10, plays=True))
    host.wait(9000)
    assert cup.game.history == []
    host.wait(9000)
    assert (cup.game.turn, host.actions()) == (1, ["throw"])
    assert cup.game.marks == {"hint"}


def test_a_timer_does_not_ring_over_the_winning_move():
    app, host, _ = sit_for(position="16,h/w,w mo", timer=Timer(10, plays=True))
    host.reduced_motion = False
    host.wait(9900)
    app.act("mo:16-h")
    host.wait(200)
    assert app.notices == []
    host.wait()
    assert 'data-do="next-round" disabled' not in host.page


def test_a_timer_waits_while_a_dialog_is_open():
    app, host, cup = sit_for(timer=Timer(10, plays=True))
    app.press("menu")
    host.wait()
    assert cup.game.history == []


def test_nobody_plays_while_a_game_mode_holds():
    class WithCard(Cup):
        card = False

        def played(self):
            self.card = len(self.game.history) < 3

        def holds(self):
            return self.card

        def do_done(self, _value):
            self.card = False
            self.resume()

    app, host, cup = sit_for(WithCard, (Seat(), Seat("auntie")), "w,w/w,w do,gae")
    for count, action in enumerate(("do:w-1", "gae:w-2"), 1):
        app.act(action)
        host.wait()
        assert (len(cup.game.history), host.actions()) == (count, [])
        app.press("done")
    host.wait()
    assert (cup.game.turn, host.actions()) == (0, ["throw"])


def test_real_sticks_belong_to_a_seat():
    app, host, _ = sit_for(seats=(Seat(real_sticks=True), Seat()))
    assert "throw:nak" in host.actions()
    app.act("throw:nak")
    host.wait()
    assert host.actions() == ["throw"]


def test_undoing_a_slip_onto_throw_here_keeps_the_rivals_move():
    app, _, cup = sit_for(seats=(Seat(real_sticks=True),) * 2, position="3,w/w,w gae")
    app.act("gae:3-5")
    app.act("throw")
    app.press("undo")
    assert cup.game.position == "w,w/5,w -"


def test_a_version_1_save_gives_its_real_sticks_to_its_people():
    app, host = sit(seats="you,auntie")
    record = app.screen.game.record()
    seats = [{"who": "you"}, {"who": "auntie"}]
    data = {"id": "1-a", "record": record, "real_sticks": True, "table": 0, "link": ""}
    saved = json.dumps({"v": 1, "data": {**data, "seats": seats}})
    app, host = open_app("#/play", FakeStorage({"yutnori:sitting:family": saved}))
    assert [seat.real_sticks for seat in app.screen.saved_game.seats] == [True, False]
    assert "throw:nak" in host.actions()
