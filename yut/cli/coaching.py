"""`yut analyse` and `yut review`."""

import json
import sys
from argparse import Namespace
from typing import Any

from yut.ai.sage import trained_for
from yut.cli.files import load
from yut.cli.picture import LETTERS
from yut.cli.records import heading
from yut.core.i18n import _
from yut.core.slices import finish
from yut.play.computer import analyse
from yut.play.game import Game
from yut.race.position import write_position
from yut.race.rules import Rules
from yut.shared.coach.model.analysis import Review, review
from yut.shared.coach.model.grades import Decision
from yut.shared.coach.views.rating import luck_name, rank_name
from yut.shared.coach.views.words import grade_name, rough_words


def warn_if_untrained(rules: Rules) -> None:
    if not trained_for(rules):
        print(_("Sage has not practised these rules, so its figures are rough."), file=sys.stderr)


def _print_json(game: Game, **found: object) -> None:
    about = {"rules": game.rules.name, "options": game.head().options}
    print(json.dumps({**about, "trained": trained_for(game.rules), **found}))


def analyse_position(args: Namespace) -> None:
    game = Game(args.rules, seed=args.seed, position=" ".join(args.position), **dict(args.options))
    position = game.full_position
    chances = sorted(analyse(game).items(), key=lambda each: -each[1])
    if args.json:
        rounded = {action: round(chance, 4) for action, chance in chances}
        _print_json(game, position=position, best=next(iter(rounded), None), chances=rounded)
        return
    warn_if_untrained(game.rules)
    if rough := rough_words(game.state):
        print(rough, file=sys.stderr)
    print(position)
    if not chances:
        print(_("The game is over, so nothing more can be played."))
    for index, (action, chance) in enumerate(chances):
        behind = f"{100 * (chance - chances[0][1]):7.1f}" if index else ""
        print(f"  {action:{max(map(len, game.actions()))}}{chance:8.1%}{behind}")


def review_file(args: Namespace) -> None:
    game = load(args.file)
    seen, sides = finish(review(game)), range(game.rules.sides)
    if args.json:
        decisions = [_decision(seen, at, made) for at, made in seen.decisions.items()]
        accounts = [_side(seen, side) for side in sides]
        _print_json(game, winner=game.winner, sides=accounts, decisions=decisions)
        return
    warn_if_untrained(game.rules)
    print(heading(game))
    for at, made in seen.decisions.items():
        if not made.grade.sound:
            print(f"{at + 1:4}  {LETTERS[seen.mover(at)]}  {_fault(seen, at, made)}")
    for side in sides:
        print(f"{LETTERS[side]}: {_standing(seen, side)}")
    if game.winner is None:
        print(_("The game is not finished."))


def _fault(seen: Review, at: int, made: Decision) -> str:
    return _(
        "{position}  {grade}: {played} gave up {points:.1f} points. Best was {best}.",
        position=write_position(seen.history[at].before, ways=True),
        grade=grade_name(made.grade),
        played=made.played,
        points=100 * made.loss,
        best=made.best,
    )


def _standing(seen: Review, side: int) -> str:
    score, luck = seen.score(side), luck_name(seen.account(side).luck)
    if not score.decisions:
        return _("No decisions. {luck}.", luck=luck)
    return _(
        "Decisions: {n}. Points given up a decision: {points:.2f} ({rank}). {luck}.",
        n=score.decisions,
        points=score.per_decision,
        rank=rank_name(score.rank),
        luck=luck,
    )


def _side(seen: Review, side: int) -> dict[str, Any]:
    score, account = seen.score(side), seen.account(side)
    return {
        "decisions": score.decisions,
        "points_a_decision": round(score.per_decision, 4),
        **{name: round(chance, 4) for name, chance in account._asdict().items()},
    }


def _decision(seen: Review, at: int, made: Decision) -> dict[str, Any]:
    return {
        "number": at + 1,
        "side": seen.mover(at),
        "position": write_position(seen.history[at].before, ways=True),
        "played": str(made.played),
        "best": str(made.best),
        "grade": made.grade.name.lower(),
        "points": round(100 * made.loss, 2),
        "chances": {str(action): round(chance, 4) for action, chance in made.chances.items()},
    }
