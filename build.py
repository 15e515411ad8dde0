"""Build, serve, test or benchmark Klondike. Each command sets up what it needs in .cache/."""

import argparse
import io
import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Klondike needs Python 3.11 or newer.")

# Redirected on Windows, output is cp1252, in which a path may not fit.
os.environ["PYTHONUTF8"] = "1"

from tools import checks, environment, serve, site
from tools.project import DIST, BuildError


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(description=__doc__, epilog="With no command: build dist/.")
    commands = top.add_subparsers(dest="command")
    serving = commands.add_parser("serve", help="build, serve and open the game")
    serving.add_argument("--port", type=int, help="default: 8000, or a free one")
    commands.add_parser("test", help="run every check (--full: on large samples), or pytest")
    commands.add_parser("bench", help="measure a sample of the docs' figures, or all with --full")
    commands.add_parser("pictures", help="remake the icons and the README's screenshots")
    commands.add_parser("browsers", help="play a few moves in Firefox and WebKitGTK")
    commands.add_parser("types", help="write the page's types for the engine's messages")
    words = commands.add_parser("words", help="bring the catalogues up to date with the sources")
    words.add_argument("languages", nargs="*", help="new ones to start, such as nl or pt_PT")
    commands.add_parser("tune", help="fit the weights of the hints")
    commands.add_parser("calibrate", help="fit the calibration of the chance")
    commands.add_parser("price", help="measure what each kind of slip costs")
    commands.add_parser("mutants", add_help=False, help="see which small faults the tests miss")
    return top


def main() -> None:
    args, rest = parser().parse_known_args()
    if rest and args.command not in ("test", "bench", "mutants"):
        parser().error(f"unrecognized arguments: {' '.join(rest)}")
    match args.command:
        case "test":
            checks.run(rest)
        case "bench":
            environment.run_with_browser("benchmarks", *rest)
        case "pictures":
            environment.run_with_browser("tools.pictures")
        case "browsers":
            environment.run_with_browser("tools.other_browsers", groups=("test",))
        case "types":
            environment.run_module("tools.bridge_types")
        case "words":
            environment.python("build")
            environment.run_module("tools.languages", "update", *args.languages)
        case "tune":
            environment.run_module("tools.tune_hints")
        case "calibrate":
            environment.run_module("tools.fit_chance")
        case "price":
            environment.run_module("tools.price_habits")
        case "mutants":
            environment.python("build", "browser", "test", "mutants")
            environment.run_module("tools.mutants", *rest)
        case "serve":
            site.build(DIST)
            serve.until_interrupted(DIST, args.port)
        case _:
            site.build(DIST)
            print(f"Built {DIST}")


if __name__ == "__main__":
    # PYTHONUTF8 reaches only the programs that this one starts.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        main()
    except BuildError as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
