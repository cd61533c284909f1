"""What a helper and a handicap do for a player who takes any move that is offered."""

from yut.race.rules import RULE_SETS, Rules
from yut.shared.table.model.win_rates import WIN_RATES

EVEN = 0.45, 0.55


def win_rate(rules: Rules, helper: bool, handicap: int) -> float | None:
    """Against Auntie alone. None where it was not measured, as with another number of horses."""
    rates = WIN_RATES.get((rules.name, helper))
    return rates[handicap] if rates and rules.horses == RULE_SETS[rules.name].horses else None


def even_handicap(rules: Rules) -> int | None:
    """The one that makes an even game with the helper, if any does."""
    rates = ((horses, win_rate(rules, True, horses) or 0) for horses in range(rules.horses))
    return next((horses for horses, rate in rates if EVEN[0] <= rate <= EVEN[1]), None)
