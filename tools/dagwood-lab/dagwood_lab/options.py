"""The command line of dagwood-lab."""

import argparse
import os
import shlex
from pathlib import Path

from .cases import SMALL_SIZE
from .targets import EVERY_TARGET

# Gradescope stops an autograder after ten minutes, and then there is no score at all.
SECONDS_ALLOWED = 480


def positive(text: str) -> int:
    """A whole number from 1 up."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a number from 1 up, not '{text}'")
    return int(text)


def folder(text: str) -> Path:
    """A folder that exists."""
    if not os.path.isdir(text):
        raise argparse.ArgumentTypeError(f"there is no folder '{text}'")
    return Path(text).resolve()


def add_grading(grade: argparse.ArgumentParser) -> None:
    """The arguments of `grade`."""
    grade.add_argument("folder", metavar="DIR", type=Path)
    grade.add_argument("-v", "--verbose", action="store_true", help="explain every failure")
    grade.add_argument("--part", action="append", default=[], help="grade only this part")
    output = grade.add_mutually_exclusive_group()
    output.add_argument("--csv", metavar="FILE", type=Path,
                        help="grade each entry of DIR, and write a row and a report for it")
    output.add_argument("--gradescope", metavar="FILE", type=Path, help="write results.json")
    grade.add_argument("--user", metavar="NAME",
                       help="as root: whom to run students' code as; default: nobody")
    grade.add_argument("--references", metavar="FILE", type=Path,
                       help="take llc's and clang's output from this file of a package")
    grade.add_argument("--time-limit", metavar="SECONDS", type=positive, default=SECONDS_ALLOWED,
                       help="for each submission; default: %(default)s")


def parse_arguments(version: str) -> argparse.Namespace:
    """Reads the command line, or exits."""
    parser = argparse.ArgumentParser(
        prog="dagwood-lab", description="Hands out Dagwood's labs, and grades them.",
        epilog="Exit status: 0 for success, 1 for bad input or lost points, 2 for bad usage.")
    parser.add_argument("--version", action="version", version=f"%(prog)s (Dagwood) {version}")
    parser.add_argument("--build", metavar="DIR", type=Path,
                        help="Dagwood's build folder; default: this program's folder")
    parser.set_defaults(private=[], user=None, jobs=os.cpu_count() or 1)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    _, start, grade, package, check, run, extract = (
        commands.add_parser(name, help=summary, description=summary) for name, summary in (
            ("list", "name every lab"),
            ("start", "start LAB DIR: write a starter, as a new git repository"),
            ("grade", "grade LAB DIR: build a submission, test it and print its score"),
            ("package", "package LAB: write an autograder for Gradescope"),
            ("check", "check [LAB...]: grade the starters and the reference solutions"),
            ("run", "run FILE[:FUNCTION]: compile a test, and compare its results with llc's"),
            ("extract", "extract FILE:FUNCTION: print one test as a module of its own")))

    for command in start, grade, package:
        command.add_argument("lab", metavar="LAB", help="its name or its number")
    for command in start, grade, package, check:
        command.add_argument("--private", metavar="FOLDER", type=folder, action="append",
                             default=[], help="an instructor's own tests and bugs for the lab")
    for command in grade, check:
        command.add_argument("-j", "--jobs", metavar="N", type=positive,
                             default=argparse.SUPPRESS, help="default: one for each core")
    for command in run, extract:
        command.add_argument("test", metavar="FILE[:FUNCTION]")
        command.add_argument("--target", choices=[target.name for target in EVERY_TARGET])
    start.add_argument("folder", metavar="DIR", type=Path)
    start.add_argument("--seed", metavar="TEXT",
                       help="whose hunt it is, which chooses the bug; default: a random one")
    add_grading(grade)
    package.add_argument("-o", dest="output", metavar="FILE", type=Path, help="default: LAB.zip")
    check.add_argument("labs", metavar="LAB", nargs="*")
    run.add_argument("--llc-flags", metavar="FLAGS", type=shlex.split, default=[],
                     help="for dagwood-llc, as in --llc-flags=-rule-limit=7")
    extract.add_argument("--size", metavar="N", type=positive, default=SMALL_SIZE,
                         help="how many times to repeat what a test repeats")
    return parser.parse_args()
