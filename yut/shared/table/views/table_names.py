"""What the seven tables are called."""

from yut.core.i18n import N_, _

_NAMES = (
    N_("The porch"),
    N_("The kitchen"),
    N_("After the bows"),
    N_("The warm room"),
    N_("Rice-cake soup"),
    N_("Lantern time"),
    N_("Seollal night"),
    N_("Sage's challenge"),
)


def table_name(table: int) -> str:
    return _(_NAMES[table - 1])
