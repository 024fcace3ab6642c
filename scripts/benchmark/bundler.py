"""How large bundles are, and how long they take to make."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from .programs import ROOT, SCRIPTS, WORK, call, release

FOLDER = WORK / "bundler"
SOLUTIONS = {
    "the template's A + B": ROOT / "src" / "bin" / "ojkit" / "workspace" / "template.rs",
    "ac-library-rs: `Dsu`": SCRIPTS / "benchmark" / "solutions" / "dsu.rs",
    "ac-library-rs: `convolution`": SCRIPTS / "benchmark" / "solutions" / "convolution.rs",
    "proconio: `input!`": SCRIPTS / "benchmark" / "solutions" / "input.rs",
    "itertools: eight adaptors": SCRIPTS / "benchmark" / "solutions" / "adaptors.rs",
}


def with_library(functions: int) -> Path:
    """A solution that calls one of so many functions, each of which has a test."""
    (FOLDER / f"library_{functions}.rs").write_text(
        "".join(
            f"pub fn f{at}() -> u32 {{\n    {at}\n}}\n\n"
            f"#[test]\nfn test_{at}() {{\n    assert_eq!(f{at}(), {at});\n}}\n\n"
            for at in range(functions)
        )
    )
    main = FOLDER / f"main_{functions}.rs"
    body = f'println!("{{}}", library_{functions}::f7());'
    main.write_text(f"mod library_{functions};\n\nfn main() {{\n    {body}\n}}\n")
    return main


def kilobytes(text: str) -> str:
    return f"{len(text.encode()) / 1000:.1f} KB"


def seconds(source: Path, *options: str) -> float:
    # A new comment each time keeps the build out of the cache.
    with source.open("a") as file:
        file.write(f"// {os.urandom(4).hex()}\n")
    start = perf_counter()
    call(release("ojkit"), "bundle", source, "--judge", "codeforces", *options)
    return perf_counter() - start


def bundler(rounds: int) -> Iterator[list[str]]:
    yield ["Solution", "Bundle", "With `--no-verify`", "Verified"]
    FOLDER.mkdir(exist_ok=True)
    sources = SOLUTIONS | {
        f"one function of {count:,}, each with a test": with_library(count)
        for count in (2_000, 20_000)
    }
    for title, original in sources.items():
        source = FOLDER / original.name
        source.write_text(original.read_text())
        text = call(release("ojkit"), "bundle", source, "--judge", "codeforces")
        times = [
            median(seconds(source, *options) for _ in range(min(rounds, 5)))
            for options in (["--no-verify"], [])
        ]
        yield [title, kilobytes(text), *(f"{time:.2f} s" for time in times)]
