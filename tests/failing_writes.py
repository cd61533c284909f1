"""Runs a scenario with storage failing at each of its writes in turn."""

from tests.fake_host import FakeStorage


class FailingStorage(FakeStorage):
    """Refuses the writes and removals for whose number, from 0, `fails` is true."""

    def __init__(self, items, fails=lambda n: False):
        super().__init__(dict(items))
        self.fails, self.writes = fails, 0

    def set(self, key, value):
        self._count()
        super().set(key, value)

    def remove(self, key):
        self._count()
        super().remove(key)

    def _count(self):
        self.writes += 1
        if self.fails(self.writes - 1):
            raise OSError("full")


def after_each_failure(items, scenario):
    """Gives what a reload would find, with room again, after each way that writing can fail.

    `scenario(storage)` starts from `items`. Its nth write fails, for every n: that write alone,
    then all from it on. What the scenario still held in memory is gone, as after a reload.
    """
    unhindered = FailingStorage(items)
    scenario(unhindered)
    assert unhindered.writes, "The scenario writes nothing."
    for nth in range(unhindered.writes):
        for fails in (nth.__eq__, nth.__le__):
            storage = FailingStorage(items, fails)
            scenario(storage)
            yield FakeStorage(storage.items)
