"""Install from a git URL, away from the checkout, and play what `yut serve` serves."""

import os
import re
import subprocess
import sys
import venv

import pytest
from by_contract import copy_checkout, files_of, play_both_games

from tools.build import engine, python
from tools.build.cache import CACHE
from tools.build.setup import NODE_MODULES
from yut.core.i18n import languages


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def lend_slow_steps(repository):
    """npm's packages, and the slow steps that run inside Node. All else is built again."""
    (repository / "node_modules").symlink_to(NODE_MODULES)
    (repository / CACHE.name).mkdir()
    for kept in (engine.slim_file(), python.stdlib(), *CACHE.glob("bytecode-*")):
        (repository / CACHE.name / kept.name).symlink_to(kept)


@pytest.mark.long
def test_a_git_install_makes_the_same_site_and_plays(tmp_path, built_site, page, wait_ready):
    repository = copy_checkout(tmp_path / "repository")
    lend_slow_steps(repository)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "--force", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step)
    pip = [sys.executable, "-m", "pip"]
    # Another path, time zone and hash seed.
    elsewhere = {**os.environ, "TZ": "Asia/Seoul", "PYTHONHASHSEED": "7"}
    run(*pip, "wheel", "-w", tmp_path, f"git+{repository.as_uri()}", env=elsewhere)

    [wheel] = tmp_path.glob("yut-*.whl")
    venv.create(tmp_path / "clean")
    programs = tmp_path / "clean/bin"
    without_node = {"env": {"PATH": str(programs), "PYTHONUTF8": "1"}, "cwd": tmp_path}
    run(*pip, "--python", programs / "python", "install", "--no-index", wheel, **without_node)

    run(programs / "yut", "export", "www", **without_node)
    exported, built = files_of(tmp_path / "www"), files_of(built_site)
    assert exported.keys() == built.keys()
    assert [name for name in built if built[name].read_bytes() != exported[name].read_bytes()] == []
    compiled = {path.stem for path in tmp_path.glob("clean/lib/*/site-packages/yut/locale/*.mo")}
    assert compiled == set(languages()) - {"en"}

    command = [programs / "yut", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **without_node) as server:
        try:
            port = re.search(r"http://localhost:(\d+)/", server.stdout.readline())[1]
            page.goto(f"http://127.0.0.1:{port}/")
            play_both_games(wait_ready(page))
        finally:
            server.terminate()
