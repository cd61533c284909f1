"""`python -m yut`: the same as the `yut` command."""

import sys

from yut.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
