"""Times commands in turn, so that a change in the machine's speed touches all of them alike."""

import resource
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from harness.process import Command, StepFailed, run_step


class Sample(NamedTuple):
    """The cost of a command."""

    wall: float  # Seconds.
    work: float  # Seconds of processor time.
    megabytes: float  # Peak resident memory.
    output: str


def processor_seconds() -> float:
    """The time that finished children have used."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def sample(command: Command) -> Sample:
    """Runs a command once."""
    with tempfile.TemporaryDirectory() as folder:
        memory = Path(folder, "memory")
        start, used = time.perf_counter(), processor_seconds()
        try:
            # A child of this interpreter would inherit its peak memory; one of `time` does not.
            output = run_step(["time", "-f", "%M", "-o", memory, *command]).output
        except StepFailed as error:
            raise StepFailed(f"{' '.join(map(str, command))}\n{error}") from None
        wall, work = time.perf_counter() - start, processor_seconds() - used
        return Sample(wall, work, int(memory.read_text()) / 1024, output)


def alternate(commands: list[Command], runs: int) -> list[Sample]:
    """The median cost of each command."""
    rounds = [[sample(command) for command in commands] for _ in range(runs)]
    medians = []
    for command, samples in zip(commands, zip(*rounds)):
        walls, works, megabytes, outputs = zip(*samples)
        if len(set(outputs)) != 1:
            raise StepFailed(f"the output of {command[0]} changes from run to run")
        medians.append(Sample(median(walls), median(works), median(megabytes), outputs[0]))
    return medians
