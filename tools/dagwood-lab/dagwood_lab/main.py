"""The entry point of dagwood-lab."""

import argparse
import os
import signal
import sys
import tempfile
from pathlib import Path

from dagwood_cc.errors import Failure, UsageError
from dagwood_replay.scratch import source_of

from . import handout, practice
from .bench import Bench
from .check import check
from .grader import Grader, cases_of
from .lab import Lab, find_lab, load_labs
from .options import parse_arguments
from .reports import as_csv, as_gradescope, as_text
from .sandbox import Sandbox, find_user, printable
from .variants import Workshop


def save(path: Path, contents: bytes) -> None:
    """Writes a file all at once, so that an older one is never left half replaced."""
    draft = path.with_name(f".{path.name}.new")
    draft.write_bytes(contents)
    draft.replace(path)


def grade_class(grader: Grader, lab: Lab, folder: Path, table: Path) -> None:
    """Grades each folder inside `folder`. The table is saved as it grows."""
    students = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    if not any(path.is_dir() for path in students):
        raise Failure(f"{folder} has no folders in it; --csv needs one for each submission")
    reports = []
    for student in students:
        if not student.is_dir():
            print(f"dagwood-lab: warning: {printable(student.name)} is not a folder, so it is not "
                  "graded", file=sys.stderr)
            continue
        report = grader.grade_folder(lab, student)
        reports.append((student.name, report))
        # The mark of UTF-8 is how Excel knows what the names are in.
        save(table, as_csv(lab, reports).encode("utf-8-sig", errors="replace"))
        print(f"{printable(student.name)}: {report.score:g} of {report.points}", flush=True)


def grade(arguments: argparse.Namespace, lab: Lab, workshop: Workshop, bench: Bench) -> bool:
    """Carries out `grade`, and returns whether it succeeded."""
    if not arguments.folder.is_dir():
        raise Failure(f"there is no folder {arguments.folder}")
    names = [part.name for part in lab.parts]
    for name in set(arguments.part) - set(names):
        raise UsageError(f"--part: there is no part '{name}'; choose from {', '.join(names)}")
    lab.graded = [part for part in lab.parts if part.name in (arguments.part or names)]
    grader = Grader(workshop, bench, arguments.jobs, find_user(arguments.user),
                    arguments.time_limit)
    workshop.bring_up_to_date()
    if arguments.csv:
        grade_class(grader, lab, arguments.folder, arguments.csv)
        return True
    report = grader.grade_folder(lab, arguments.folder)
    if arguments.gradescope:
        save(arguments.gradescope, as_gradescope(report).encode())
        return True
    print(as_text(report, arguments.verbose))
    return report.score == report.points


def hand_out(arguments: argparse.Namespace, lab: Lab, version: str) -> None:
    """Carries out `start` or `package`."""
    cases_of(lab)  # A mistake in a private test should show now, and not when students submit.
    if arguments.command == "package":
        output = arguments.output or Path(f"{lab.name}.zip")
        save(output, handout.package(lab))
        print(f"Wrote {output}. It holds the hidden tests, so keep it from students.")
    else:
        handout.start(lab, arguments.folder, version, arguments.seed)
        print(f"Lab {lab.number} is in {arguments.folder}. Read README.md there, and run "
              "./quickstart.")


def drive(arguments: argparse.Namespace, build: Path, version: str, sandbox: Sandbox) -> bool:
    """Carries out a command, and returns whether it succeeded."""
    source = source_of(build)
    if not source:
        raise UsageError(f"{build} is not a build folder of Dagwood; name one with --build")
    workshop, bench = Workshop(build, source, sandbox, arguments.jobs), Bench(sandbox)
    if arguments.command == "run":
        workshop.bring_up_to_date()
        return practice.run(arguments, bench, workshop.own)
    if arguments.command == "extract":
        practice.extract(arguments, bench)
        return True
    labs = load_labs(source, arguments.private)
    if arguments.command == "grade":
        return grade(arguments, find_lab(labs, arguments.lab), workshop, bench)
    if arguments.command == "check":
        if arguments.private and len(arguments.labs) != 1:
            raise UsageError("a private folder is for one lab, so name that lab")
        labs = [find_lab(labs, name) for name in arguments.labs] or labs
        workshop.bring_up_to_date()
        return check(Grader(Workshop(build, source, sandbox, 1), bench, 1), labs, arguments.jobs)
    if arguments.command == "list":
        for lab in labs:
            print(f"{lab.number}  {lab.name:18} {lab.hours + ' hours':15} {lab.title}")
    else:
        hand_out(arguments, find_lab(labs, arguments.lab), version)
    return True


def main(tool_folder: str, version: str) -> int:
    """Runs the command line. `tool_folder` holds dagwood-llc."""
    arguments = parse_arguments(version)
    if getattr(arguments, "user", None):
        os.umask(0o022)  # That user has to read what this one builds.
    try:
        with tempfile.TemporaryDirectory(prefix="dagwood-") as scratch:
            Path(scratch).chmod(0o711)
            build = Path(arguments.build or tool_folder).resolve()
            return 0 if drive(arguments, build, version, Sandbox(Path(scratch))) else 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (Failure, OSError) as error:
        print(f"dagwood-lab: error: {error}", file=sys.stderr)
        return error.status if isinstance(error, Failure) else 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
