"""`build.py test` gets its own browsers and compiler, or gives the one line to run."""

import shutil

import pytest

from tools import machine


class Machine:
    """Has some programs, and installs whatever `works` is asked for."""

    def __init__(self, monkeypatch, programs, works, user=0):
        self.ran, self.installed, self.works = [], set(), works
        monkeypatch.setattr(shutil, "which", lambda name, **_: name if name in programs else None)
        monkeypatch.setattr(machine.os, "geteuid", lambda: user)
        monkeypatch.setattr(machine.subprocess, "call", self.call)

    def call(self, command, **_):
        self.ran.append(" ".join(command))
        if self.works in command:
            self.installed.add(command[-1])

    def need(self, name, download=""):
        return machine.Need(lambda: name in self.installed, name, download)


def test_apt_installs_only_what_is_missing(monkeypatch):
    bare = Machine(monkeypatch, ["apt-get"], works="apt-get")
    bare.installed.add("g++")
    machine.provide([bare.need("g++"), bare.need("chromium", "chromium")])
    assert [command.partition("-qq ")[2] for command in bare.ran] == [
        "update",
        "install --no-install-recommends chromium",
    ]


def test_without_root_a_browser_comes_from_playwright_and_the_rest_is_one_line(monkeypatch):
    bare = Machine(monkeypatch, ["apt-get"], works="playwright", user=1000)
    with pytest.raises(SystemExit, match=r"run: sudo apt install g\+\+ xvfb$"):
        machine.provide([bare.need("g++"), bare.need("chromium", "chromium"), bare.need("xvfb")])
    assert [command.partition(" -m ")[2] for command in bare.ran] == ["playwright install chromium"]


def test_sudo_never_waits_for_a_password_that_nobody_will_type(monkeypatch):
    bare = Machine(monkeypatch, ["apt-get", "sudo"], works="apt-get", user=1000)
    machine.provide([bare.need("g++")])
    assert [command[:8] for command in bare.ran] == ["sudo -n "] * 2


def test_with_no_way_to_get_actionlint_there_is_one_line(monkeypatch):
    Machine(monkeypatch, [], works="")
    with pytest.raises(SystemExit, match=r"go install github\.com/rhysd/actionlint"):
        machine.actionlint()
