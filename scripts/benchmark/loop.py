"""How long a contestant waits between a save and its verdicts."""

import shutil
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import randrange
from statistics import median
from time import perf_counter

from mixes.parts import mix

from .programs import ROOT, WORK, release

FOLDER = WORK / "loop"
TEMPLATE = ROOT / "src" / "bin" / "ojkit" / "workspace" / "template.rs"
HARD = ["lazy_segment_tree", "tree", "binomials", "convolution"]
SOLVE = "fn solve(input: &mut Input, output: &mut Output) -> io::Result {"
OPTIONS = ["", "--debug", "--judge codeforces"]


@dataclass(frozen=True)
class Project:
    """What `init` of one build of the tool makes, with one solution and one case."""

    tool: str
    folder: Path

    def start(self, case: tuple[str, str]) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        self.run("init")
        self.run("new", "sum")
        cases = self.folder / "testdata" / "sum"
        shutil.rmtree(cases)
        cases.mkdir()
        (cases / "a.in").write_text(case[0])
        (cases / "a.out").write_text(case[1])

    def run(self, *words: str) -> None:
        subprocess.run([self.tool, *words], cwd=self.folder, check=True, capture_output=True)

    def wait(self, text: str, options: str) -> float:
        """Saves `text` with new code in `solve`, on more or fewer lines, and tests it."""
        edit = f"if std::env::args().count() == {randrange(9, 10**9)} {{ return Ok(()); }}"
        edited = text.replace(SOLVE, SOLVE + "\n" * randrange(1, 9) + edit)
        (self.folder / "src" / "bin" / "sum.rs").write_text(edited)
        start = perf_counter()
        self.run("test", "sum", *options.split())
        return perf_counter() - start


def loop(rounds: int, beside: Path | None, solutions: Sequence[Path]) -> Iterator[list[str]]:
    tools = [release("ojkit"), *([str(beside)] if beside else [])]
    projects = [Project(tool, FOLDER / str(at)) for at, tool in enumerate(tools)]
    yield [
        "Solution",
        "Command",
        "First save",
        "Later saves",
        *(["Beside", "Ratio"] if beside else []),
    ]
    sources = {path.name: (path.read_text(), ("0", "")) for path in solutions} or {
        "the template": (TEMPLATE.read_text(), ("1 2", "3")),
        "a tree, a lazy segment tree, binomials and convolution": (mix(HARD), ("0", "")),
    }
    for title, (text, case) in sources.items():
        if SOLVE not in text:
            raise SystemExit(f"{title} has no {SOLVE}")
        for options in OPTIONS:
            for project in projects:
                project.start(case)
            first, *later = ([p.wait(text, options) for p in projects] for _ in range(rounds + 1))
            times = [first[0], *map(median, zip(*later, strict=True))]
            ratio = [f"{median(other / own for own, other in later):.1f}"] if beside else []
            yield [title, f"`{f'test {options}'.strip()}`", *(f"{t:.2f} s" for t in times), *ratio]
