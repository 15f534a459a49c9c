"""The ways to keep a command from all but the system's tools and the files that it is given."""

import contextlib
import os
import pwd
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Optional

# What a command may read under each prefix of the tools, such as /usr.
TOOL_FOLDERS = ("bin", "include", "lib*", "*-linux-gnu")
SYSTEM_FILES = ("/etc/alternatives", "/etc/ld.so.cache")
DEVICES = ("/dev/null", "/dev/zero", "/dev/urandom")
FEW_PROCESSES = ("prlimit", "--nproc=256", "--")


def remove(path: Path) -> None:
    """Deletes what a command has made, however deep it goes and whatever its modes."""
    try:
        path.rmdir()
    except OSError:
        if subprocess.call(["rm", "-rf", path], stderr=subprocess.DEVNULL) != 0:
            subprocess.call(["chmod", "-R", "u+rwx", path])
            subprocess.call(["rm", "-rf", path])


def system_paths(tools: Iterable[Path]) -> list[Path]:
    """What has to be visible for `tools` to work. Each is a program, or a folder to show whole."""
    tools = list(tools)
    prefixes = {Path("/"), Path("/usr"), Path("/usr/local")}
    prefixes |= {each.parents[1] for tool in tools if tool.is_file()
                 for each in (tool, tool.resolve()) if each.parent.name == "bin"}
    found = {path for prefix in prefixes for name in TOOL_FOLDERS for path in prefix.glob(name)}
    found |= {*tools, *map(Path, SYSTEM_FILES)}
    return sorted(path for path in found if path.exists() and found.isdisjoint(path.parents))


class Isolation:
    """None at all, which will do for one's own code."""

    user: Optional[pwd.struct_passwd] = None
    runs_32_bit_programs = True

    def __init__(self) -> None:
        self.environment = dict(os.environ)

    def hand_over(self, folder: Path) -> None:
        """Lets commands write in `folder`."""
        if self.user:
            for path in [*folder.rglob("*"), folder]:
                os.chown(path, self.user.pw_uid, self.user.pw_gid, follow_symlinks=False)

    @contextlib.contextmanager
    def entered(self, reads: Sequence[Path], scratch: Path) -> Iterator[list[str]]:
        """The start of a command that may read `reads` and write in `scratch`, while it runs."""
        yield []


class Confinement(Isolation):
    """What the real kinds share: a view of the `system`, and none of the user's environment."""

    def __init__(self, system: Sequence[Path], user: Optional[pwd.struct_passwd]) -> None:
        self.system, self.user = system, user
        self.environment = {"PATH": os.pathsep.join(os.get_exec_path()), "HOME": "/nonexistent",
                            "CCACHE_DISABLE": "1"}


class Namespaces(Confinement):
    """bubblewrap gives each command its own files, processes and network, which end with it."""

    @contextlib.contextmanager
    def entered(self, reads: Sequence[Path], scratch: Path) -> Iterator[list[str]]:
        shown = [*self.system, *reads]
        entry = ["bwrap", "--die-with-parent", "--unshare-pid", "--unshare-net", "--unshare-ipc",
                 "--unshare-uts", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]
        # A folder that bubblewrap makes unasked is closed to other users.
        for folder in sorted({parent for path in (*shown, scratch) for parent in path.parents}):
            entry += ["--dir", str(folder)]
        for path in shown:
            entry += ["--ro-bind", str(path), str(path)]
        entry += ["--bind", str(scratch), str(scratch), "--chdir", str(scratch),
                  "--remount-ro", "/", "--remount-ro", "/dev"]
        if self.user:
            entry += ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "setpriv",
                      f"--reuid={self.user.pw_uid}", f"--regid={self.user.pw_gid}",
                      "--clear-groups", "--inh-caps=-all", "--"]
        else:
            entry += ["--unshare-user"]
        yield [*entry, *FEW_PROCESSES]


class Unprivileged(Confinement):
    """Root runs each command through dagwood-confine. They share a user, so one runs at a time."""

    user: pwd.struct_passwd
    # Their system calls have other numbers, so the filter refuses them all. QEMU runs them instead.
    runs_32_bit_programs = False

    def __init__(self, system: Sequence[Path], user: pwd.struct_passwd, confine: Path) -> None:
        super().__init__(system, user)
        self.confine = confine
        # Where the user can write outside its scratch folder, which is nowhere under Landlock.
        self.shared_folders: list[Path] = []

    @contextlib.contextmanager
    def entered(self, reads: Sequence[Path], scratch: Path) -> Iterator[list[str]]:
        entry = [str(self.confine), str(self.user.pw_uid), str(self.user.pw_gid)]
        for option, paths in (("--read", [*self.system, "/proc", *reads]),
                              ("--write", [*DEVICES, scratch])):
            entry += [word for path in paths for word in (option, str(path))]
        before = self._shared_files()
        try:
            yield [*entry, "--", *FEW_PROCESSES]
        finally:
            for path in self._shared_files() - before:
                with contextlib.suppress(FileNotFoundError):
                    if path.lstat().st_uid == self.user.pw_uid:
                        remove(path)

    def _shared_files(self) -> set[Path]:
        return {path for folder in self.shared_folders for path in folder.glob("*")}
