"""The entry point of dagwood-lab."""

import argparse
import functools
import json
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dagwood_cc.errors import Failure, UsageError
from dagwood_replay.episode import read
from dagwood_replay.scratch import source_of

from . import handout, practice
from .bench import Bench, Compiler
from .chapters import at_its_chapter
from .check import check
from .editions import Editions
from .files import save
from .grader import Grader, cases_of
from .isolation import Isolation
from .lab import Lab, find_lab, load_labs, own_venue
from .options import parse_arguments
from .package import package
from .recipe import Recipe
from .reports import as_gradescope, as_text
from .roster import grade_class, reports_folder
from .sandbox import Sandbox
from .submission import collect
from .variants import Workshop
from .vetting import NoIsolation, isolated_sandbox


class Setting(NamedTuple):
    """What every command works with."""

    arguments: argparse.Namespace
    version: str
    build: Path
    source: Path
    scratch: Path

    def open_sandbox(self) -> Sandbox:
        """A sandbox for one's own code."""
        return Sandbox(self.scratch, Isolation(), threading.Semaphore(self.arguments.jobs))

    def isolated_sandbox(self, recipe: Recipe, others: Sequence[Path]) -> Sandbox:
        """A sandbox in which neither the instructor's files nor `others` can be read."""
        secrets = [self.source, self.build, *self.arguments.private, *others]
        return isolated_sandbox(self.scratch, recipe, secrets, self.arguments.user,
                                self.arguments.jobs)


def sandbox_for_grading(setting: Setting, recipe: Recipe) -> Sandbox:
    """Isolation, which only the student's own starter can do without."""
    arguments, folder = setting.arguments, setting.arguments.folder
    may_be_own = not (arguments.csv or arguments.gradescope or arguments.user)
    if may_be_own and folder.resolve() == setting.source:
        return setting.open_sandbox()
    others = [folder]
    if arguments.csv:
        others += [*folder.iterdir(), arguments.csv, reports_folder(arguments.csv)]
    try:
        return setting.isolated_sandbox(recipe, others)
    except NoIsolation:
        if may_be_own and handout.was_started_here(folder):
            return setting.open_sandbox()
        raise


def grade(setting: Setting, lab: Lab) -> bool:
    """Carries out `grade`, and returns whether it succeeded."""
    arguments = setting.arguments
    if not (arguments.folder.is_dir() if arguments.csv else arguments.folder.exists()):
        raise Failure(f"there is no folder {arguments.folder}")
    output = arguments.csv or arguments.gradescope
    if output and (output.is_dir() or not output.parent.is_dir()):
        raise Failure(f"cannot write {output}; name a file in a folder that exists")
    names = [part.name for part in lab.parts]
    for name in set(arguments.part) - set(names):
        raise UsageError(f"--part: there is no part '{name}'; choose from {', '.join(names)}")
    lab.graded = [part for part in lab.parts if part.name in (arguments.part or names)]
    cases_of(lab)
    recipe = Recipe(setting.build, arguments.jobs)
    sandbox = sandbox_for_grading(setting, recipe)
    bench = Bench(sandbox, arguments.references and json.loads(read(arguments.references)))
    grader = Grader(Workshop(recipe, setting.source, sandbox).for_lab(lab), bench, setting.version,
                    arguments.jobs, arguments.time_limit, Editions(setting.source, recipe, sandbox))
    if arguments.csv:
        reports = grade_class(grader, lab, arguments.folder, arguments.csv,
                              functools.partial(print, flush=True)).values()
        print(f"Wrote {arguments.csv}, and the reports in {reports_folder(arguments.csv)}. Rows "
              f"that need attention: {sum(report.needs_attention for report in reports)}")
        return not any(report.has_failed for report in reports)
    report = grader.grade(lab, collect(lab, [arguments.folder], setting.version))
    if arguments.gradescope:
        save(arguments.gradescope, as_gradescope(report).encode())
        return True
    print(as_text(report, arguments.verbose))
    return report.score == report.points


def check_labs(setting: Setting, labs: Sequence[Lab]) -> bool:
    """Carries out `check`, and returns whether it succeeded."""
    arguments = setting.arguments
    if arguments.private and len(arguments.labs) != 1:
        raise UsageError("a private folder is for one lab, so name that lab")
    labs = [find_lab(labs, name) for name in arguments.labs] or labs
    recipe = Recipe(setting.build, arguments.jobs)
    sandbox = setting.isolated_sandbox(recipe, [])
    workshop, bench = Workshop(recipe, setting.source, sandbox), Bench(sandbox)
    return check(lambda lab: Grader(workshop.for_lab(lab), bench, setting.version, arguments.jobs),
                 (at_its_chapter(lab, setting.build) for lab in labs))


def hand_out(setting: Setting, lab: Lab) -> None:
    """Carries out `start` or `package`."""
    arguments = setting.arguments
    cases_of(lab)  # A mistake in a private test should show now, and not when students submit.
    if arguments.command == "package":
        output = arguments.output or Path(f"{lab.name}.zip")
        save(output, package(lab, setting.version, Bench(setting.open_sandbox())))
        print(f"Wrote {output}. It holds the hidden tests, so keep it from students.")
    else:
        handout.start(lab, arguments.folder, setting.version, arguments.seed)
        print(f"Lab {lab.number} is in {arguments.folder}. Read README.md there, and run "
              "./quickstart.")


def drive(setting: Setting) -> bool:
    """Carries out a command, and returns whether it succeeded."""
    arguments, sandbox, venue = setting.arguments, setting.open_sandbox(), own_venue(setting.source)
    if arguments.command == "run":
        program = Recipe(setting.build, arguments.jobs).build / "dagwood-llc"
        return practice.run(arguments, venue, Bench(sandbox), Compiler(program, sandbox))
    if arguments.command == "extract":
        practice.extract(arguments, venue, Bench(sandbox))
        return True
    labs = load_labs(setting.source, arguments.private)
    if arguments.command == "check":
        return check_labs(setting, labs)
    if arguments.command == "list":
        for lab in labs:
            print(f"{lab.number:<2} {lab.name:18} {lab.hours + ' hours':15} {lab.title}")
        return True
    lab = at_its_chapter(find_lab(labs, arguments.lab), setting.build)
    if arguments.command == "grade":
        return grade(setting, lab)
    hand_out(setting, lab)
    return True


def main(tool_folder: str, version: str) -> int:
    """Runs the command line. `tool_folder` holds dagwood-llc."""
    arguments = parse_arguments(version)
    try:
        build = Path(arguments.build or tool_folder).resolve()
        source = source_of(build)
        if not source:
            raise UsageError(f"{build} is not a build folder of Dagwood; name one with --build")
        with tempfile.TemporaryDirectory(prefix="dagwood-") as name:
            scratch = Path(name).resolve()
            scratch.chmod(0o711)
            return 0 if drive(Setting(arguments, version, build, source, scratch)) else 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (Failure, OSError) as error:
        print(f"dagwood-lab: error: {error}", file=sys.stderr)
        return error.status if isinstance(error, Failure) else 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
