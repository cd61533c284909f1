"""What the road adds to the table."""

from yut.core.i18n import _
from yut.features.road.model.run import Run
from yut.features.road.model.sticks import PLAYER
from yut.features.road.views.art import ART, BANDS
from yut.features.road.views.parts import coins, lanterns
from yut.features.road.views.words import earning_name, name_of
from yut.race.actions import Fall
from yut.shared.board.views.controls import main_button
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.words import who_won
from yut.ui.html import Child, Html, el
from yut.ui.widgets import picture


def framed(table: Html, run: Run) -> Html:
    """While the player's own sticks lie on the mat, each altered one shows its band."""
    assert run.game
    throws = (played for played in reversed(run.game.history) if isinstance(played.action, Fall))
    own = next((played.before.turn for played in throws), run.game.turn) == PLAYER
    sticks = enumerate(run.bag.sticks if own else ())
    bands = ";".join(f"--band-{n}:{BANDS[stick.id]}" for n, stick in sticks if stick.price)
    return el("div.road-table", table, data_road=run.visit, style=bands or None)


def _lantern_goes_out(run: Run) -> Child:
    left = run.bag.lanterns - 1
    if run.ends_here():
        words = _("Your last lantern goes out.")
    else:
        words = (
            _("A lantern goes out.")
            if left
            else _("Rice-cake soup lights your last lantern again.")
        )
    return el("p.lantern-out", lanterns(left, 1), words)


def _end_card(scene: Scene, run: Run) -> Html:
    assert run.house
    winner, edition, treat = scene.state.turn, run.edition, run.house.treat
    won = winner == PLAYER
    lines = [
        el("li", el("span", earning_name(edition, why)), coins(amount, "+"), style=f"--n:{n}")
        for n, (why, amount) in enumerate(run.earnings())
    ]
    if won and treat:
        lines.append(
            el("li", name_of(edition, treat), picture(ART[treat]), style=f"--n:{len(lines)}")
        )
    head = el(
        "header",
        el("span.winners", scene.roster.face(winner)),
        el("div", el("h2", who_won(scene.roster, winner), tabindex=-1)),
    )
    body = el(
        "div.end-body",
        not won and _lantern_goes_out(run),
        won and run.at_last_house and el("p", _("The full moon is rising.")),
        bool(lines) and el("ul.earnings", lines),
        tabindex=0,
        role="group",
        aria_label=_("How it went"),
    )
    card = el("section.end-card", head, body, id="end", classes="won" if won else "lost")
    return el("div.end-place", card)


def add_to(scene: Scene, run: Run, cheering: bool) -> None:
    assert run.house and run.game
    if scene.state.winner is not None:
        label = _("Look up") if run.ends_here() else _("To the market")
        scene.card = _end_card(scene, run)
        scene.main = main_button(label, data_action="next", disabled=cheering)
        return
    scene.tools = el("span.lanterns-left", lanterns(run.bag.lanterns)), scene.tools
    # A host who starts has thrown before the rule could be read.
    begun = any(played.before.turn == PLAYER for played in run.game.history)
    if not scene.falls or not (begun or scene.commentary):
        scene.commentary = _(run.house.rule.line)
