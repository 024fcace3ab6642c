"""The library's 28 problems, beside what a Rust contestant writes today."""

import resource
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import geometric_mean

from .programs import SCRIPTS, WORK, Command, call, ours, release
from .timing import Job, paired

TARGETS = {
    "unionfind": 5,
    "static_range_sum": 6,
    "staticrmq": 6,
    "point_add_range_sum": 5,
    "point_set_range_composite": 3,
    "range_affine_range_sum": 4,
    "associative_array": 6,
    "ordered_set": 4,
    "shortest_path": 4.5,
    "scc": 4.5,
    "two_sat": 4.5,
    "minimum_spanning_tree": 4.5,
    "bipartitematching": 20,
    "lca": 14,
    "vertex_add_path_sum": 7,
    "convolution_mod": 9,
    "convolution_mod_1000000007": 17,
    "kth_term_of_linearly_recurrent_sequence": 20,
    "binomial_coefficient_prime_mod": 4,
    "sum_of_floor_of_linear": 2.5,
    "factorize": 65,
    "enumerate_primes": 38,
    "matrix_product": 14,
    "multiplication_of_big_integers": 9,
    "suffixarray": 4,
    "zalgorithm": 4,
    "static_convex_hull": 3.5,
    "many_aplusb_128bit": 7,
}
# So many of the tests that seem slowest in one run are timed again.
FINALISTS = 4


@dataclass(frozen=True)
class Case:
    input: Path
    answer: Path


def binary(problem: str) -> str:
    return "yosupo-" + problem.replace("_", "-")


@cache
def usual_folder() -> Path:
    project = shutil.copytree(SCRIPTS / "baselines" / "usual", WORK / "usual", dirs_exist_ok=True)
    manifest = shutil.copy(project / "manifest.toml", project / "Cargo.toml")
    call(
        "cargo",
        "build",
        "--release",
        "--manifest-path",
        manifest,
        "--target-dir",
        project / "target",
    )
    # Some of these recurse on the size of their input.
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (most, most))
    return project / "target" / "release"


def worst_input(problem: str, scale: int = 1) -> Path:
    path = WORK / f"worst-{scale}.in"
    path.write_text(call(release("ojkit"), "gen", binary(problem), "--max", f"--scale={scale}"))
    return path


def cases_of(problem: str, usual: Command, tests: Path | None) -> list[Case]:
    """The official tests, or else the kit's worst case with the baseline's answer."""
    if tests is None:
        case = Case(worst_input(problem), WORK / "worst.out")
        Job(usual, case.input).run(case.answer)
        return [case]
    inputs = sorted(tests.glob(f"**/{problem}/in/*.in"))
    if not inputs:
        raise SystemExit(f"{tests} has no {problem}/in/*.in: generate that problem's tests")
    return [Case(path, path.parent.parent / "out" / f"{path.stem}.out") for path in inputs]


def checked_seconds(problem: str, command: Command, case: Case) -> float:
    """Runs a program once, and ends the benchmark unless its output is right."""
    output, alone = WORK / "output", WORK / "one-case"
    seconds = Job(command, case.input).run(output).seconds
    if output.read_bytes().split() != case.answer.read_bytes().split():
        alone.mkdir(exist_ok=True)
        shutil.copyfile(case.input, alone / "case.in")
        shutil.copyfile(case.answer, alone / "case.out")
        try:
            call(
                release("ojkit"),
                "test",
                binary(problem),
                "--cases",
                alone,
                "--exe",
                f"cat '{output}'",
            )
        except OSError as error:
            raise SystemExit(f"{command[0]} is wrong on {case.input}: {error}") from error
    return seconds


def slowest(problem: str, command: Command, cases: list[Case]) -> Job:
    ranked = sorted(cases, key=lambda case: checked_seconds(problem, command, case))
    finalists = [Job(command, case.input) for case in ranked[-FINALISTS:]]
    times = [[job.run().seconds for job in finalists] for _ in range(3)]
    return max(zip(map(min, zip(*times)), finalists), key=lambda pair: pair[0])[1]


def library(rounds: int, tests: Path | None) -> Iterator[list[str]]:
    yield ["Problem", "Slowest test", "Time", "Memory", "`usual`", "Ratio", "Target"]
    ratios = []
    for problem, target in TARGETS.items():
        usual = (str(usual_folder() / problem),)
        cases = cases_of(problem, usual, tests)
        own, other = (
            slowest(problem, command, cases) for command in (ours(binary(problem)), usual)
        )
        ratio, usage, theirs = paired(own, other, rounds)
        ratios.append(ratio)
        test = own.input.stem if tests else "the kit's worst"
        yield [
            f"`{problem}`",
            test,
            *usage.cells(),
            ", ".join(theirs.cells()),
            *judged(ratio, target),
        ]
    means = geometric_mean(ratios), round(geometric_mean(TARGETS.values()), 1)
    yield ["geometric mean", "", "", "", "", *judged(*means)]


def judged(ratio: float, target: float) -> list[str]:
    return [f"{ratio:.1f}", f"{target:g}, {'met' if ratio >= target else 'missed'}"]


def library_growth(rounds: int) -> Iterator[list[str]]:
    yield ["Problem", "Time grows", "Memory"]
    for problem in TARGETS:
        small, large = (
            Job(ours(binary(problem)), worst_input(problem, scale)) for scale in (1, 10)
        )
        ratio, before, after = paired(small, large, min(rounds, 1))
        yield [
            f"`{problem}`",
            f"{ratio:.1f} times",
            f"{before.megabytes:.0f} to {after.megabytes:.0f} MB",
        ]
