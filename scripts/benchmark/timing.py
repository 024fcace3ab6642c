"""Running a program on an input, and comparing two."""

import hashlib
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import IO

from .programs import SCRIPTS, WORK, Command, bare_rustc


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float

    def cells(self) -> list[str]:
        time = f"{self.seconds:.2f} s" if self.seconds >= 1 else f"{self.seconds * 1000:.1f} ms"
        return [time, f"{self.megabytes:.1f} MB"]


@dataclass(frozen=True)
class Job:
    command: Command
    input: Path
    piped: bool = False
    status: int = 0

    def run(self, output: str | Path = os.devnull) -> Usage:
        """The whole process's CPU time, without that of `cat` feeding a pipe."""
        with self.input.open("rb") as source, open(output, "wb") as sink:
            if not self.piped:
                return self._measure(source, sink)
            with subprocess.Popen(["cat"], stdin=source, stdout=subprocess.PIPE) as cat:
                return self._measure(cat.stdout, sink)

    def _measure(self, source: IO[bytes] | None, sink: IO[bytes]) -> Usage:
        command = bare_rustc(SCRIPTS / "benchmark" / "measure.rs") + self.command
        result = subprocess.run(
            command, stdin=source, stdout=sink, stderr=subprocess.PIPE, text=True, check=False
        )
        if result.returncode != self.status:
            raise SystemExit(f"{self.command} exited with {result.returncode}:\n{result.stderr}")
        seconds, kilobytes = result.stderr.split()[-2:]
        return Usage(float(seconds), int(kilobytes) / 1024)

    def digest(self) -> bytes:
        """Stands for the output, whether it separates with spaces or with newlines."""
        output = WORK / "output"
        self.run(output)
        return hashlib.sha256(output.read_bytes().replace(b"\n", b" ").strip()).digest()

    def typical(self, rounds: int) -> Usage:
        return summary([self.run() for _ in range(rounds)])


def summary(runs: list[Usage]) -> Usage:
    return Usage(median(run.seconds for run in runs), max(run.megabytes for run in runs))


def paired(ours: Job, theirs: Job, rounds: int) -> tuple[float, Usage, Usage]:
    """The median of their time over ours, from runs made back to back; then each one's usage."""
    pairs = [(ours.run(), theirs.run())]
    # A slow rival gets fewer rounds, and a quick one more.
    count = max(3, min(3 * rounds, int(rounds * 1.5 / pairs[0][1].seconds)))
    pairs += [(ours.run(), theirs.run()) for _ in range(count - 1)]
    ratio = median(their.seconds / our.seconds for our, their in pairs)
    return ratio, summary([pair[0] for pair in pairs]), summary([pair[1] for pair in pairs])
