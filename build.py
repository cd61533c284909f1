#!/usr/bin/env python3
"""Build, serve, test and measure Yut Nori. Sets up what it needs on the first run."""

import argparse
import sys
from pathlib import Path

from tools.build import setup


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(description=__doc__)
    commands = top.add_subparsers(dest="command", metavar="command")
    commands.add_parser("build", help="write the site to _site/ (the default)")
    serve = commands.add_parser("serve", help="build the site and serve it on this machine")
    serve.add_argument("--port", type=int, default=8000)
    test = commands.add_parser("test", help="run every check, or the named ones")
    test.add_argument("names", nargs="*", metavar="check", help="lint, types, unit or e2e")
    bench = commands.add_parser("bench", help="run every benchmark, or the named ones")
    bench.add_argument("names", nargs="*", metavar="name", help="a module of tools/bench/")
    bench.add_argument(
        "--beside", type=Path, metavar="SITE", help="compare start-up and taps with another _site/"
    )
    commands.add_parser("messages", help="bring yut/locale/*.po up to date with the source")
    return top


def main() -> None:
    arguments = parser().parse_args()
    setup.enter_environment("dev" if arguments.command in ("test", "bench") else "site")

    # These need the packages that were just installed.
    from tools import bench, checks, messages
    from tools.build import site
    from yut.cli import hosting
    from yut.core.errors import YutError

    try:
        if arguments.command == "test":
            checks.run(arguments.names)
        elif arguments.command == "bench" and arguments.beside:
            bench.compare(arguments.names, arguments.beside)
        elif arguments.command == "bench":
            bench.run(arguments.names)
        elif arguments.command == "messages":
            messages.update()
        else:
            site.build()
            if arguments.command == "serve":
                hosting.serve(arguments.port)
    except YutError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
