"""What a lab needs to have installed, as Debian and Ubuntu name it."""

from .grader import cases_of
from .lab import Lab
from .targets import EVERY_TARGET, TARGETS


def packages_for(lab: Lab) -> list[str]:
    """What grading this lab needs beyond a build of the compiler."""
    cases = [case for each in cases_of(lab).values() for case in each]
    checks = {part.check for part in lab.parts}
    targets = [target for target in EVERY_TARGET if any(target in case.targets for case in cases)
               or (checks != {"functions"} and target in TARGETS)]
    packages = ["qemu-user", *(f"gcc-{target.triple}" for target in targets)]
    packages += ["z3"] * lab.uses_solver
    packages += ["valgrind"] * any(case.is_about_growth for case in cases)
    packages += ["FileCheck"] * ("regression" in checks)
    if "regression" in checks or any(case.is_program for case in cases):
        packages += [f"libc6-dev-{target.debian_architecture}-cross" for target in targets]
    return packages


def packages_for_starter(lab: Lab) -> list[str]:
    """What a starter's ./quickstart adds. Only a package comes with llc's answers."""
    needed = packages_for(lab)
    return ["llvm-19", *["llvm-19-tools"] * ("FileCheck" in needed),
            *(name for name in needed if name == "valgrind" or "riscv" in name)]
