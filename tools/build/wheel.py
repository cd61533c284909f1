"""Hatch's hook: a wheel holds the built site and the compiled catalogues."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return Path(self.root, "requirements/site.txt").read_text().splitlines()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self.scratch = tempfile.TemporaryDirectory()
        # The build imports `yut` and `tools` from the checkout, which only a new process can.
        command = [sys.executable, "-m", "tools.build", self.scratch.name]
        if subprocess.call(command, cwd=self.root):
            sys.exit("The site could not be built. A ready-made wheel installs without Node.")
        for path in Path(self.scratch.name).rglob("*"):
            if path.is_file():
                inside = path.relative_to(self.scratch.name).as_posix()
                build_data["force_include"][str(path)] = f"yut/{inside}"
