"""`python -m tools.build FOLDER` writes what a wheel adds to `yut`: site/ and locale/."""

import sys
from pathlib import Path

from tools import messages
from tools.build import site

folder = Path(sys.argv[1])
site.build(folder / "site")
messages.compile_catalogues(folder / "locale")
