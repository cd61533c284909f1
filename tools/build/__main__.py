"""`python -m tools.build FOLDER` builds the site with the packages already installed."""

import sys
from pathlib import Path

from tools.build.site import build

build(Path(sys.argv[1]))
