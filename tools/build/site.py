"""Build the whole site."""

import shutil
import tempfile
from importlib import metadata
from pathlib import Path

from tools import ROOT, messages, pages
from tools.build import assumptions, font, page, pictures, python, runtime, scripts, setup
from tools.build.cache import digest
from tools.build.node import HERE
from tools.build.output import ASSETS, Output, integrity
from tools.pages import translations
from yut.core.i18n import catalogue_path

SITE = ROOT / "_site"
_LICENCES = {
    "Yut Nori": ROOT / "LICENSE",
    "PyScript": assumptions.PYSCRIPT / "LICENSE",
    "idiomorph": setup.NODE_MODULES / "idiomorph/LICENSE",
    "Workbox": setup.NODE_MODULES / "workbox-core/LICENSE",
    "Segno": Path(
        str(next(f for f in metadata.files("segno") or () if f.name == "LICENSE").locate())
    ),
    "Lucide": setup.NODE_MODULES / "lucide-static/LICENSE",
    "Pretendard": setup.NODE_MODULES / "pretendard/dist/LICENSE.txt",
    **{path.stem: path for path in sorted(ROOT.glob("licences/*.txt"))},
}
_CHANGING_PYODIDE = ("engine.py", "assumptions.py", "slim*.mjs")


def build(folder: Path = SITE) -> Path:
    """Replace `folder` with the site. A build that fails leaves the last one as it was."""
    setup.install_node_modules()
    with tempfile.TemporaryDirectory() as scratch:
        output = Output(Path(scratch, "site"))
        _write(output, Path(scratch, "locale"))
        shutil.rmtree(folder, ignore_errors=True)
        shutil.move(output.folder, folder)
    for gap in (*messages.gaps(), *translations.gaps(folder)):
        setup.say(gap)
    setup.say(f"Built {folder}")
    return folder


def _write(output: Output, catalogues: Path) -> None:
    files = python.sources()
    sprite = pictures.sprite(files.values())
    for path in messages.compile_catalogues(catalogues):
        files[catalogue_path(path.stem)] = path.read_bytes()
    screens = page.first_screens(catalogues)
    first_faces, later_faces = font.font_faces(output, screens)
    styles = scripts.styles()
    first, later = first_faces + styles.first, later_faces + styles.later
    boot = runtime.write_runtime(output, files, _stylesheet(output, "game.css", later))
    art = pictures.write_pictures(output)
    page.write(output, art, screens, catalogues, style=first, sprite=sprite, boot=boot)
    reading = _stylesheet(output, "reading.css", first + later)
    pages.write(output.folder, reading, page.Head(art, scripts.script("reading.js")), catalogues)
    output.write("notices.txt", notices())
    output.write("pyodide-changes.txt", _pyodide_changes())
    output.write("sw.js", scripts.script("service-worker.js", build=_offline_files(output)))


def _stylesheet(output: Output, name: str, css: str) -> str:
    return output.asset(name, css.replace(f"url({ASSETS}/", "url("))


def notices() -> str:
    licences = (
        f"## Licence of {name}\n\n{path.read_text(encoding='utf-8')}"
        for name, path in _LICENCES.items()
    )
    return "\n\n".join([(ROOT / "NOTICES.md").read_text(encoding="utf-8"), *licences])


def _pyodide_changes() -> str:
    """The MPL asks that whoever gets a changed program can get its source."""
    paths = (path for name in _CHANGING_PYODIDE for path in sorted(HERE.glob(name)))
    return "\n\n".join(f"## {path.name}\n\n{path.read_text(encoding='utf-8')}" for path in paths)


def _offline_files(output: Output) -> list[dict[str, str | None]]:
    """Every file so far, as Workbox lists them. A revision makes it bypass the HTTP cache."""
    return [
        {
            "url": address,
            "revision": None if address.startswith(f"{ASSETS}/") else digest(path),
            "integrity": integrity(path.read_bytes()),
        }
        for address, path in output.files().items()
    ]
