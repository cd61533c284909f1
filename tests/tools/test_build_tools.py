"""What the build says when a tool is missing, and its smaller steps."""

import gettext
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tools import ROOT, browser, messages
from tools.build import pictures, setup


def without_node(arguments, folder, cwd=ROOT):
    environment = {**os.environ, "PATH": str(folder)}
    return subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=environment, capture_output=True, text=True
    )


def test_missing_node_gets_one_line(tmp_path):
    done = without_node(["build.py"], tmp_path)
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "Node 20 or newer is needed to build the site: install it from https://nodejs.org/."
    ]


def test_a_missing_browser_gets_one_line(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(SystemExit, match="apt install chromium"):
        browser.chromium_path()


def test_making_a_wheel_without_node_says_so(tmp_path):
    code = f"from hatchling import build; build.build_wheel({str(tmp_path)!r})"
    done = without_node(["-c", code], tmp_path)
    assert done.returncode == 1
    assert "Node 20 or newer is needed" in done.stderr
    assert "Traceback" not in done.stderr


def test_an_editable_install_needs_no_node(tmp_path):
    code = f"from hatchling import build; build.build_editable({str(tmp_path)!r})"
    done = without_node(["-c", code], tmp_path)
    assert done.returncode == 0, done.stderr
    [wheel] = tmp_path.glob("*.whl")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if "site/" in name]


def test_the_sprite_has_each_icon_once_and_refuses_an_unknown_one():
    setup.install_node_modules()
    sprite = pictures.sprite([b'icon("x", label="a") + icon(\n    "x"\n)', b'favicon("house")'])
    assert sprite.startswith('<symbol id="i-x" viewBox="0 0 24 24"><path')
    assert sprite.count("<symbol") == 1
    with pytest.raises(SystemExit, match="no-such-icon"):
        pictures.sprite([b'icon("no-such-icon")'])


def test_messages_come_from_python_and_from_the_loader():
    template = messages.extract()
    assert "Try again" in template
    assert "{folder} holds other files. Choose a new or empty folder." in template


def test_an_empty_catalogue_is_filled_and_keeps_its_translations(tmp_path, monkeypatch):
    (tmp_path / "yut/locale").mkdir(parents=True)
    (tmp_path / "yut/a.py").write_text('_("Throw"); pgettext("verb", "Bank")')
    monkeypatch.setattr(messages, "ROOT", tmp_path)
    monkeypatch.setattr(messages, "LOCALE", tmp_path / "yut/locale")
    po = tmp_path / "yut/locale/ko.po"
    po.touch()
    messages.update()
    text = po.read_text(encoding="utf-8")
    assert 'msgctxt "verb"' in text
    po.write_text(text.replace('"Throw"\nmsgstr ""', '"Throw"\nmsgstr "던지기"'), encoding="utf-8")
    messages.update()
    [compiled] = messages.compile_catalogues(tmp_path / "compiled")
    with compiled.open("rb") as file:
        assert gettext.GNUTranslations(file).gettext("Throw") == "던지기"
