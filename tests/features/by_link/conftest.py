import random

import pytest


@pytest.fixture(autouse=True)
def same_secrets(monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(2).randbytes)
