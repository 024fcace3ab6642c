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

PROBLEMS = [
    "unionfind",
    "static_range_sum",
    "staticrmq",
    "point_add_range_sum",
    "point_set_range_composite",
    "range_affine_range_sum",
    "associative_array",
    "ordered_set",
    "shortest_path",
    "scc",
    "two_sat",
    "minimum_spanning_tree",
    "bipartitematching",
    "lca",
    "vertex_add_path_sum",
    "convolution_mod",
    "convolution_mod_1000000007",
    "kth_term_of_linearly_recurrent_sequence",
    "binomial_coefficient_prime_mod",
    "sum_of_floor_of_linear",
    "factorize",
    "enumerate_primes",
    "matrix_product",
    "multiplication_of_big_integers",
    "suffixarray",
    "zalgorithm",
    "static_convex_hull",
    "many_aplusb_128bit",
]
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
    yield ["Problem", "Slowest test", "Time", "Memory", "`usual`", "Ratio", "`--small`", "Ratio"]
    ratios, small_ratios = [], []
    for problem in PROBLEMS:
        usual = (str(usual_folder() / problem),)
        cases = cases_of(problem, usual, tests)
        commands = ours(binary(problem)), ours(f"{binary(problem)} --small"), usual
        own, small, other = (slowest(problem, command, cases) for command in commands)
        ratio, usage, theirs = paired(own, other, rounds)
        small_ratio, small_usage, _ = paired(small, other, rounds)
        ratios.append(ratio)
        small_ratios.append(small_ratio)
        yield [
            f"`{problem}`",
            own.input.stem if tests else "the kit's worst",
            *usage.cells(),
            ", ".join(theirs.cells()),
            f"{ratio:.1f}",
            small_usage.cells()[0],
            f"{small_ratio:.1f}",
        ]
    means = [f"{geometric_mean(column):.1f}" for column in (ratios, small_ratios)]
    yield ["geometric mean", "", "", "", "", means[0], "", means[1]]


def library_growth(rounds: int) -> Iterator[list[str]]:
    yield ["Problem", "Time grows", "Memory"]
    for problem in PROBLEMS:
        small, large = (
            Job(ours(binary(problem)), worst_input(problem, scale)) for scale in (1, 10)
        )
        ratio, before, after = paired(small, large, min(rounds, 1))
        yield [
            f"`{problem}`",
            f"{ratio:.1f} times",
            f"{before.megabytes:.0f} to {after.megabytes:.0f} MB",
        ]
