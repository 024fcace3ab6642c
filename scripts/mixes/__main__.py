"""Proves that solutions which mix six parts of the library fit Codeforces, and answer as ever.

It builds up the largest mix, a part at a time, and then draws more at random. OJKIT may name a
built tool.
"""

import argparse
import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from .parts import PARTS, mix

ROOT = Path(__file__).resolve().parents[2]
PARTS_IN_A_MIX = 6
# The largest mix is sought among so many of the largest parts.
CANDIDATES = 12
# It takes most of the room itself, so it is only tried alone.
LONER = "dice_roll"
INPUT = " ".join(map(str, [2, *Random(1).choices(range(1, 10), k=5000)]))


def tool(*words: str | Path, given: str = "") -> subprocess.CompletedProcess[str]:
    target = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
    command = [os.environ.get("OJKIT", target / "debug" / "ojkit"), *words]
    result = subprocess.run(
        command, cwd=ROOT, input=given, capture_output=True, text=True, check=False
    )
    if result.returncode != 0 or "pruned less" in result.stderr:
        raise SystemExit(
            f"ojkit {' '.join(map(str, words))}:\n{result.stdout[-2000:]}{result.stderr}"
        )
    return result


def written(names: Sequence[str], folder: str) -> Path:
    source = Path(folder) / f"{'-'.join(names)}.rs"
    source.write_text(mix(names))
    return source


def posted_size(text: str) -> int:
    return len(text.replace("\n", "\r\n").encode())


def least_size(names: Sequence[str]) -> int:
    with TemporaryDirectory() as folder:
        return posted_size(tool("bundle", written(names, folder), "--small", "--no-verify").stdout)


def largest(pool: ThreadPoolExecutor) -> list[str]:
    chosen, candidates = list[str](), [name for name in PARTS if name != LONER]
    while len(chosen) < PARTS_IN_A_MIX:
        sizes = pool.map(least_size, [[*chosen, name] for name in candidates])
        best, *candidates = [name for _, name in sorted(zip(sizes, candidates), reverse=True)][
            :CANDIDATES
        ]
        chosen.append(best)
    return chosen


def check(names: Sequence[str]) -> str:
    """Holds the bundle for Codeforces to the answers of the one with everything in."""
    with TemporaryDirectory() as folder:
        source = written(names, folder)
        cases = Path(folder) / "testdata" / source.stem
        cases.mkdir(parents=True)
        (cases / "a.in").write_text(INPUT)
        (cases / "a.out").write_text(tool("run", source, "--debug", given=INPUT).stdout)
        result = tool("bundle", source, "--judge", "codeforces")
    if "1 of 1 accepted" not in result.stderr:
        raise SystemExit(f"the case of {source.name} was not run:\n{result.stderr}")
    return f"ok {posted_size(result.stdout)} bytes, {result.stderr.count('plain-')} switches: {' '.join(names)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/check-mixes", description=__doc__)
    parser.add_argument("--random", type=int, default=6, help="how many more mixes to draw")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random, names = Random(arguments.seed), [name for name in PARTS if name != LONER]
    drawn = [random.sample(names, PARTS_IN_A_MIX) for _ in range(arguments.random)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for line in pool.map(check, [[LONER], *drawn, largest(pool)]):
            print(line, flush=True)


main()
