"""Fixtures that several folders use."""

import gc
from functools import partial

import hypothesis
import pytest

from tools import messages
from yut.app import settings
from yut.core import i18n

# No property test depends on chance, or on how busy the machine is.
hypothesis.settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("steady")


def pytest_collection_finish():
    """The tests and their modules last to the end, so the collector can mostly rest."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    return messages.compile_catalogues(tmp_path_factory.mktemp("locale"))[0].parent


@pytest.fixture
def translated(compiled, monkeypatch):
    monkeypatch.setattr(settings, "use_language", partial(i18n.use_language, folder=compiled))
    yield
    i18n.use_language("en")
