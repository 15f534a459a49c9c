"""The entry point of dagwood-replay."""

import argparse
import signal
import sys
from pathlib import Path

from dagwood_cc.errors import Failure, UsageError

from .bugs import check_test, show_bug
from .compiler import Compiler
from .episode import Episode, load, read
from .page import Page
from .rules import show_improvement, show_step
from .scratch import source_of


def parse_arguments(version: str) -> argparse.Namespace:
    """Reads the command line, or exits."""
    parser = argparse.ArgumentParser(
        prog="dagwood-replay",
        description="Replays the improvements and the bugs of LLVM's code generator.",
        epilog="Exit status: 0 for success, 1 if an episode fails to reproduce, 2 for bad usage.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s (Dagwood) {version}")
    parser.add_argument(
        "--build", metavar="DIR", type=Path,
        help="Dagwood's build folder, in which bugs are rebuilt; default: this program's folder",
    )
    parser.set_defaults(names=[])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands.add_parser("list", help="name every episode")
    show = commands.add_parser("show", help="show NAME: replay one episode")
    show.add_argument("names", metavar="NAME", nargs="+")
    commands.add_parser("all", help="replay every episode")
    check = commands.add_parser(
        "check", help="check [NAME...]: replay quietly, and see that a test catches each bug"
    )
    check.add_argument("names", metavar="NAME", nargs="*")
    return parser.parse_args()


def replay(build: Path, episode: Episode, page: Page) -> None:
    """Shows one episode, and fails if it does not go as it says."""
    page.heading(f"{episode.name} ({episode.kind}, {episode.revision})", "=")
    page.write(read(episode.folder / "README.md").partition("\n")[2].rstrip())
    page.excerpt("Input", read(episode.input))
    if episode.kind == "bug":
        scratch = show_bug(build, episode, page)
        if not page.is_shown:
            check_test(build, scratch, episode)
        return
    show = show_step if episode.kind == "step" else show_improvement
    for target in episode.targets:
        show(Compiler(build, episode, target), page)


def replay_each(build: Path, episodes: list[Episode], page: Page) -> int:
    """Replays all of `episodes`, even after one fails, and returns the number that failed."""
    failures = 0
    for episode in episodes:
        try:
            replay(build, episode, page)
            if not page.is_shown:
                print(f"ok {episode.name}", flush=True)
        except (Failure, FileNotFoundError) as error:
            failures += 1
            print(f"dagwood-replay: error: {episode.name}: {error}", file=sys.stderr)
    if len(episodes) > 1:
        print(f"\n{len(episodes) - failures} passed, {failures} failed")
    return failures


def drive(arguments: argparse.Namespace, tool_folder: Path) -> int:
    """Carries out a command."""
    build = (arguments.build or tool_folder).resolve()
    source = source_of(build)
    if arguments.build and not source:
        raise UsageError(f"--build: {arguments.build} is not a build folder of Dagwood")
    # Once installed, the episodes lie beside this package.
    root = source / "book" / "replay" if source else Path(__file__).parents[1] / "replay"
    episodes = load(root, arguments.names)
    if arguments.command != "list":
        return 1 if replay_each(build, episodes, Page(arguments.command != "check")) else 0
    for each in episodes:
        print(f"{each.name:22} {each.kind:11} {each.revision:13} {each.summary}")
    return 0


def main(tool_folder: str, version: str) -> int:
    """Runs the command line. `tool_folder` holds dagwood-llc."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        return drive(parse_arguments(version), Path(tool_folder))
    except (Failure, OSError) as error:
        print(f"dagwood-replay: error: {error}", file=sys.stderr)
        return error.status if isinstance(error, Failure) else 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
