"""How long a contestant waits between a save and its verdicts."""

import os
import shutil
import signal
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from .programs import WORK, release

FOLDER = WORK / "loop"
TARGET = 1.2


def seconds(folder: Path, *words: str) -> float:
    start = perf_counter()
    subprocess.run(words, cwd=folder, check=True, capture_output=True)
    return perf_counter() - start


def save(source: Path) -> None:
    with source.open("a") as file:
        file.write(f"// {os.urandom(4).hex()}\n")


def row(title: str, folder: Path, wait: Callable[[], float], rounds: int) -> list[str]:
    """`wait` saves the solution `sum`, and gives the seconds until its verdicts."""
    ojkit, bundle = release("ojkit"), str(FOLDER / "bundle.rs")
    seconds(folder, ojkit, "bundle", "sum", "-o", bundle)
    pairs = []
    for _ in range(2 * rounds):
        bare = seconds(FOLDER, "rustc", "-O", "--edition=2021", bundle)
        start = perf_counter()
        subprocess.run(FOLDER / "bundle", input=b"1 2", check=True, capture_output=True)
        cases = perf_counter() - start
        pairs.append((wait() - cases, bare))
    ratio = median(ours / bare for ours, bare in pairs)
    times = [f"{median(times):.2f} s" for times in zip(*pairs, strict=True)]
    return [title, *times, f"{ratio:.2f}, {'met' if ratio <= TARGET else 'missed'}"]


def loop(rounds: int) -> Iterator[list[str]]:
    yield ["The template", "Time", "`rustc -O`", "Ratio"]
    shutil.rmtree(FOLDER, ignore_errors=True)
    ojkit, project = release("ojkit"), FOLDER / "project"
    project.mkdir(parents=True)
    seconds(project, ojkit, "init")
    seconds(project, ojkit, "new", "sum")
    source = project / "src" / "bin" / "sum.rs"

    def tested() -> float:
        save(source)
        return seconds(project, ojkit, "test", "sum")

    yield row("in a project, `ojkit test`", project, tested, rounds)

    command = (ojkit, "test", "sum", "--watch")
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as watch:

        def wait_for(words: str) -> None:
            if not any(words in line for line in watch.stdout or ()):
                raise SystemExit(f"{command} ended before it said {words!r}")

        def watched() -> float:
            wait_for("watching")
            sleep(0.05)
            start = perf_counter()
            save(source)
            wait_for("1 of 1 accepted")
            return perf_counter() - start

        try:
            yield row("in a project, `ojkit test --watch`", project, watched, rounds)
        finally:
            watch.send_signal(signal.SIGINT)
