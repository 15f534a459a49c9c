"""Configures lit. Run the tests with the `lit` script in the build folder."""

import os
import shlex
import shutil

import lit.formats

config = globals()["config"]
parameters = globals()["lit_config"].params
here = os.path.dirname(os.path.abspath(__file__))

config.name = "dagwood"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".ll", ".c", ".test"]
config.suffixes.append(".cpp")  # ch20
config.excludes = ["Inputs"]
config.test_source_root = here
config.test_exec_root = os.path.join(parameters["build"], "test", "regression")
config.environment["PATH"] = os.pathsep.join(
    [parameters["build"], os.path.join(parameters["llvm"], "bin"), os.environ["PATH"]]
)

config.available_features.add(os.uname().machine.replace("_", "-") + "-host")
if shutil.which("clang-19"):
    config.available_features.add("clang-19")

# A tool's name counts only where a command can start, so that a path or a quoted message keeps it.
COMMAND = r"(?<![-\w/.'\"=])%s(?=\s|$)"
run = shlex.quote(os.path.join(here, "run-ir"))
config.substitutions += [
    (r" # ch\d\d$", ""),  # The shell would take the rest of lit's own line for a comment too.
    (COMMAND % "dagwood-llc", "dagwood-llc -verify-each"),
    (COMMAND % "dagwood-cc", "dagwood-cc -mllvm -verify-each"),  # ch04
    (COMMAND % r"dagwood-c\+\+", "dagwood-c++ -mllvm -verify-each"),  # ch20
    ("%run-ppc", f"{run} ppc32"),  # ch04
    ("%run-x86-64", f"{run} x86-64"),  # ch19
    ("%run-x86", f"{run} x86"),  # ch08
    ("%each-build", shlex.quote(os.path.join(here, "each-build"))),  # ch08
]
