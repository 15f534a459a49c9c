"""Times commands in turn, so that a change in the machine's speed touches all of them alike.

A round covers a whole table. So a busy spell spoils one round of many rows, which the median
ignores, and not every round of one row.
"""

import resource
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple, TypeVar

from harness.process import Command, StepFailed, run_step

Key = TypeVar("Key")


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


class Ratio(NamedTuple):
    """How two costs compare, over several rounds."""

    value: float  # The median.
    spread: float  # Half the distance between the quartiles.

    @staticmethod
    def of(ratios: list[float]) -> "Ratio":
        """Sums up the ratio of each round."""
        low, middle, high = quantiles(ratios * 2, method="inclusive")  # It needs two or more.
        return Ratio(middle, (high - low) / 2)

    def __format__(self, digits: str) -> str:
        return f"{self.value:{digits}} ± {self.spread:{digits}}"


def ratios(these: list[Sample], those: list[Sample], cost: str) -> list[float]:
    """One field of `these` over that of `those`, round by round."""
    return [getattr(this, cost) / getattr(that, cost) for this, that in zip(these, those)]


def typical(samples: list[Sample]) -> Sample:
    """The median of each cost."""
    walls, works, megabytes, outputs = zip(*samples)
    return Sample(median(walls), median(works), median(megabytes), outputs[0])


def alternate(commands: dict[Key, Command], runs: int) -> dict[Key, list[Sample]]:
    """Runs all the commands once in each round, and every other round backwards."""
    samples: dict[Key, list[Sample]] = {key: [] for key in commands}
    for number in range(runs):
        for key in reversed(commands) if number % 2 else commands:
            samples[key].append(sample(commands[key]))
            if samples[key][-1].output != samples[key][0].output:
                raise StepFailed(f"the output of {commands[key][0]} changes from run to run")
    return samples
