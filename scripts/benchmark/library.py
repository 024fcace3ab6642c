"""28 Library Checker problems, beside what a Rust contestant writes today."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import geometric_mean

from .official import Case, allow_deep_stacks, binary, chosen, official_cases, slowest
from .programs import SCRIPTS, WORK, Command, call, ours, release
from .timing import Job, Usage, paired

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
    allow_deep_stacks()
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
    return official_cases(problem, tests)


def library(rounds: int, tests: Path | None, wanted: Sequence[str]) -> Iterator[list[str]]:
    programs = ((name, (str(usual_folder() / name),)) for name in chosen(PROBLEMS, wanted))
    entries = ((name, usual, cases_of(name, usual, tests)) for name, usual in programs)
    return compared("`usual`", entries, rounds)


def compared(
    title: str, entries: Iterable[tuple[str, Command, list[Case]]], rounds: int
) -> Iterator[list[str]]:
    """A row for each problem, from the other program and the cases."""
    yield ["Problem", "Slowest test", "Time", "Memory", title, "Ratio", "`--small`", "Ratio"]
    ratios, small_ratios = [], []
    for problem, rival, cases in entries:
        commands = ours(binary(problem)), ours(f"{binary(problem)} --small"), rival
        (own, peak), (small, _), (other, their_peak) = (
            slowest(problem, command, cases) for command in commands
        )
        ratio, usage, theirs = paired(own, other, rounds)
        small_ratio, small_usage, _ = paired(small, other, rounds)
        ratios.append(ratio)
        small_ratios.append(small_ratio)
        yield [
            f"`{problem}`",
            own.input.stem if cases[0].checker else "the kit's worst",
            *Usage(usage.seconds, peak).cells(),
            ", ".join(Usage(theirs.seconds, their_peak).cells()),
            f"{ratio:.1f}",
            small_usage.cells()[0],
            f"{small_ratio:.1f}",
        ]
    if ratios:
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
