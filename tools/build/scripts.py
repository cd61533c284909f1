"""Bundle the site's JavaScript and CSS."""

import json

from tools import ROOT
from tools.build.node import run_script


def script(name: str, *, module: bool = False, build: object = None) -> str:
    """site/js/<name> with its imports. In it, `BUILD` stands for the value given here."""
    options = {
        "entryPoints": [f"site/js/{name}"],
        "format": "esm" if module else "iife",
        "target": "es2022" if module else "es2018",
        "define": {"BUILD": json.dumps(build), "process.env.NODE_ENV": '"production"'},
        "external": ["node:*", "ws"],
    }
    return run_script("esbuild.mjs", options).decode().strip()


def stylesheet(font_faces: str) -> str:
    sheets = sorted((ROOT / "site/css").glob("*.css"))
    whole = "\n".join([font_faces, *(sheet.read_text(encoding="utf-8") for sheet in sheets)])
    options = {"stdin": {"contents": whole, "loader": "css"}, "bundle": False}
    return run_script("esbuild.mjs", options).decode()
