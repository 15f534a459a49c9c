"""Finds a kind of isolation that works on this machine, by trying each."""

import os
import pwd
import shlex
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Optional

from dagwood_cc.errors import Failure

from .isolation import Confinement, Namespaces, Unprivileged, system_paths
from .recipe import Recipe
from .sandbox import QUICK, SLOW, Miss, Sandbox

DEFAULT_USER = "nobody"
# Prints each argument that is a file that it can read, or a folder that it can enter.
PRINT_REACHABLE = """
for path; do
  if [ -d "$path" ]; then [ -x "$path" ]; else [ -r "$path" ]; fi && printf '%s\\0' "$path"
done; true"""
FIND_WRITABLE = ("find", "/", "-maxdepth", "3", "(", "-path", "/proc", "-o", "-path", "/sys", ")",
                 "-prune", "-o", "-type", "d", "-writable", "-print0")


class NoIsolation(Failure):
    """This machine cannot run other people's code safely."""


def find_user(name: Optional[str]) -> Optional[pwd.struct_passwd]:
    """The account that root runs students' code as. `name` is from --user."""
    if os.geteuid() != 0:
        if name is not None:
            raise Failure("--user: only root can run a command as another user")
        return None
    try:
        user = pwd.getpwnam(name or DEFAULT_USER)
    except KeyError:
        raise Failure(f"--user: there is no user '{name or DEFAULT_USER}'") from None
    if user.pw_uid == 0:
        raise Failure(f"--user: '{name}' is root, from whom nothing can be kept")
    return user


def paths_in(output: str) -> list[Path]:
    """The paths that a command has printed, each with a zero byte after it."""
    return [Path(os.fsdecode(each)) for each in output.encode("latin-1").split(b"\0")[:-1]]


def vet(isolation: Confinement, folder: Path, secrets: Sequence[Path]) -> None:
    """Raises a Miss unless commands run under `isolation`, and cannot read `secrets`."""
    sandbox = Sandbox(folder, isolation, threading.Semaphore())
    sandbox.expect("a trial", ["sh", "-c", "echo >trial && cat trial"], QUICK)
    for secret in secrets:
        for shown in isolation.system:
            if secret.is_relative_to(shown.resolve()):
                raise Miss(f"{secret} lies in {shown}, which has to be visible; move it")
    with sandbox.scratch({"bait": b""}) as elsewhere:
        if sandbox.run(["cat", elsewhere / "bait"], QUICK).status != 0:
            return
    if not isinstance(isolation, Unprivileged):
        raise Miss("it hides nothing")
    # There is no Landlock, so the permissions of files have to do its work.
    secrets = [*secrets, Path(pwd.getpwuid(0).pw_dir)]
    reachable = sandbox.expect("sh", ["sh", "-c", PRINT_REACHABLE, "sh", *secrets], QUICK).output
    if exposed := paths_in(reachable):
        outermost = sorted({str(path) for path in exposed if set(path.parents).isdisjoint(exposed)})
        raise Miss(f"the kernel has no Landlock, and '{isolation.user.pw_name}' can read what "
                   f"students must not; run: chmod go-rwx {shlex.join(outermost)}")
    os.umask(0o077)  # A report shows hidden tests.
    isolation.shared_folders = [path for path in paths_in(sandbox.run(FIND_WRITABLE, SLOW).output)
                                if not path.is_relative_to(folder)]


def candidates(recipe: Recipe, user_name: Optional[str]
               ) -> Iterator[tuple[str, Callable[[], Confinement]]]:
    """The kinds of isolation to try, best first."""
    system, user = system_paths(recipe.tools()), find_user(user_name)
    yield "bubblewrap", lambda: Namespaces(system, user)
    if user:
        other = user
        yield (f"the user '{other.pw_name}'",
               lambda: Unprivileged(system, other, recipe.make("dagwood-confine")))
    if user and user_name is None:
        # The root of a user namespace may have no other user to become.
        yield "bubblewrap, as root", lambda: Namespaces(system, None)


def isolated_sandbox(folder: Path, recipe: Recipe, secrets: Sequence[Path],
                     user_name: Optional[str], jobs: int) -> Sandbox:
    """A sandbox that is fit for other people's code."""
    reasons = []
    for name, create in candidates(recipe, user_name):
        try:
            isolation = create()
            vet(isolation, folder, [secret.resolve() for secret in secrets])
        except (Miss, Failure, OSError) as problem:
            reasons.append(f"  {name}: {' '.join(str(problem).split())}")
        else:
            turns = 1 if isinstance(isolation, Unprivileged) else jobs
            return Sandbox(folder, isolation, threading.Semaphore(turns))
    raise NoIsolation("\n".join([
        "other people's code is graded only in isolation, and none works here:", *reasons,
        "Install bubblewrap and allow user namespaces, or grade as root. To grade your own work, "
        "use the build/dagwood-lab in your starter."]))
