"""Between a run and its save or its link."""

from collections.abc import Generator, Mapping

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.core.slices import finish
from yut.features.road.model.edition import EDITIONS, LATEST
from yut.features.road.model.run import Run, Terms
from yut.features.road.model.storage import SavedRun
from yut.play.sources import read_source
from yut.race.options import bad_option


def terms_of(saved: SavedRun) -> Terms:
    return Terms(saved.seed, saved.year, saved.kit, saved.edition)


def read_terms(query: Mapping[str, str]) -> Terms:
    """A link with a seed and nothing else is the first year of the latest edition."""

    def one_of(key: str, values: list[str], usual: object) -> str:
        if (given := query.get(key, str(usual))) not in values:
            raise bad_option(key, given, values)
        return given

    number = query.get("v", "")
    if number.isascii() and number.isdigit() and int(number[:9]) > LATEST:
        raise YutError("newer-version", N_("This road is from a newer Yut. Update to open it."))
    edition = int(one_of("v", [str(each) for each in EDITIONS], LATEST))
    years, kits = EDITIONS[edition].years, list(EDITIONS[edition].kits)
    year = int(one_of("year", [str(n + 1) for n in range(len(years))], 1))
    return Terms(read_source(None, query["seed"]).seed, year, one_of("kit", kits, kits[0]), edition)


def brought_up_to(saved: SavedRun, run: Run, now: int) -> SavedRun:
    choices = run.choices
    return saved._replace(
        choices=" ".join(choices),
        played=len(choices),
        visit=run.visit,
        results=run.results,
        ending=run.phase if run.over else "",
        charms=run.bag.charms,
        found=tuple(sorted({*saved.found, *run.found})),
        touched=max(now, saved.touched),
    )


def replaying(saved: SavedRun) -> Generator[None, None, Run]:
    """It raises one of the store's DAMAGE if the save is not what its choices come to."""
    if saved.year < 1:
        raise ValueError(saved.year)
    run = yield from Run.replaying(terms_of(saved), saved.choices.split())
    whole = saved.choices or not saved.ending
    if whole and (len(run.choices), run.results) != (saved.played, saved.results):
        raise ValueError(saved.id)
    return run


def replay(saved: SavedRun) -> Run:
    return finish(replaying(saved))
