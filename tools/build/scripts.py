"""Bundle the site's JavaScript and CSS, for the browserslist in package.json."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from tools import ROOT
from tools.build.node import run_script

# Sheets whose names sort before this are all that the first screen needs.
_LATER = "30"
# What stands for `import.meta`, in the page or in a worker.
_META = "importMeta"
_OWN_ADDRESS = "{url:self.document?.currentScript.src??location.href}"


class Styles(NamedTuple):
    """The game's page holds `first` and fetches `later`. A reading page links both as one."""

    first: str
    later: str


def script(name: str, *, build: object = None) -> str:
    """site/js/<name> with its imports. In it, `BUILD` stands for the value given here."""
    # An inline script has to tell a browser that is too old.
    return _bundle(build, entryPoints=[f"site/js/{name}"], format="iife", target="es2018")


def startup_script(name: str, *, build: object = None, leave_out: Sequence[str] = ()) -> str:
    """The same for a large script, which may use `import.meta.url` and a top-level `await`.

    It is no module: Chromium would compile one at each start, where it compiles a classic script
    once, as the service worker stores it.
    """
    entry = [f"site/js/{name}"]
    code = _bundle(build, leave_out, entryPoints=entry, format="esm")
    return f'(async {_META}=>{{"use strict";{code}\n}})({_OWN_ADDRESS})'


def global_script(name: str, module: str) -> str:
    """A module's text as a classic script, which gives its exports this global name."""
    code = _bundle(None, stdin={"contents": module}, format="iife", globalName=name)
    return f'({_META}=>{{"use strict";{code}\nself.{name}={name}}})({_OWN_ADDRESS})'


def _bundle(build: object, leave_out: Sequence[str] = (), **options: object) -> str:
    define = {
        "BUILD": json.dumps(build),
        "process.env.NODE_ENV": '"production"',
        "import.meta": _META,
        # A direct call would keep every name in its file from being shortened or dropped.
        "eval": "self.eval",
    }
    job = {"define": define, "external": ["node:*", "ws", *leave_out], **options}
    return run_script("esbuild.mjs", job).decode().strip()


def styles() -> Styles:
    sheets = sorted((ROOT / "site/css").glob("*.css"))
    parts = [
        "\n".join(s.read_text(encoding="utf-8") for s in sheets if (s.name < _LATER) == first)
        for first in (True, False)
    ]
    return Styles(*json.loads(run_script("styles.mjs", parts)))
