"""Building everything that is measured."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = ROOT / "scripts"
WORK = ROOT / "target" / "bench"

Command = tuple[str, ...]


def call(*words: str | Path) -> str:
    """Runs a command that must succeed, and returns its output."""
    result = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise OSError(f"{shlex.join(map(str, words))} failed:\n{result.stderr}")
    return result.stdout


@cache
def release(name: str) -> str:
    """One of the kit's commands, built by Cargo."""
    call("cargo", "build", "--release", "--target-dir", ROOT / "target", "--bin", name)
    return str(ROOT / "target" / "release" / name)


def retyped(source: Path, number: str) -> Path:
    """A copy of an A + B program that adds another type than `u64`. Reals get nine decimals."""
    text = source.read_text().replace("u64", number)
    if number == "f64":
        text = text.replace('"{}"', '"{:.9}"').replace("line(a + b)", "line(Fixed(a + b, 9))")
    copy = WORK / "retyped" / f"{source.stem}_{number}.rs"
    copy.parent.mkdir(exist_ok=True)
    copy.write_text(text)
    return copy


@cache
def bare_rustc(source: Path) -> Command:
    executable = WORK / source.stem
    call("rustc", "-O", "--edition", "2021", source, "-o", executable)
    return (str(executable),)


@cache
def ours(line: str) -> Command:
    """A solver with its arguments, `plain TYPE`, `fast TYPE`, or a solution with `bundle`'s."""
    name, *arguments = shlex.split(line)
    if name in ("josephus", "egg-drop", "dice-sum"):
        return (release(name), *arguments)
    if name in ("plain", "fast"):
        loop = retyped(SCRIPTS / "benchmark" / "plain_loop.rs", *arguments)
        if name == "fast":
            text, loop = loop.read_text(), loop.with_stem(f"fast_{loop.stem}")
            loop.write_text(text.replace("io::run(", "io::run_fast("))
        name, arguments = str(loop), []
    return bare_rustc(bundle(name, *arguments))


@cache
def bundle(name: str, *options: str) -> Path:
    source = WORK / f"{Path(name).stem}{''.join(options)}.rs"
    call(release("ojkit"), "bundle", name, *options, "--no-verify", "-o", source)
    return source


@cache
def rival(line: str) -> Command | None:
    """A baseline, a peer or a floor, and its number type if any; None if it cannot be installed."""
    name, *number = line.split()
    if name == "cat":
        return ("cat",)
    if name == "printing":
        return ours("scripts/benchmark/print_only.rs")
    if name not in PEERS:
        source = SCRIPTS / "baselines" / f"{name}.rs"
        return bare_rustc(retyped(source, *number) if number else source)
    try:
        return PEERS[name](*number)
    except OSError as error:
        print(f"{name} is skipped: {error}", file=sys.stderr)
        return None


def proconio(number: str) -> Command:
    project = shutil.copytree(SCRIPTS / "peers" / "proconio", WORK / "proconio", dirs_exist_ok=True)
    manifest, target = project / "Cargo.toml", project / "target"
    shutil.copy(project / "manifest.toml", manifest)
    shutil.copy(retyped(project / "src" / "main.rs", number), project / "src" / "main.rs")
    call("cargo", "build", "--release", "--manifest-path", manifest, "--target-dir", target)
    return (str(shutil.copy(target / "release" / "aplusb-proconio", WORK / f"proconio_{number}")),)


def pb_ds() -> Command:
    call("g++", "-O2", SCRIPTS / "peers" / "order_pb_ds.cpp", "-o", WORK / "order_pb_ds")
    return (str(WORK / "order_pb_ds"),)


def in_python(package: str, script: str) -> Command:
    python = WORK / "venv" / "bin" / "python"
    call(sys.executable, "-m", "venv", WORK / "venv")
    call(python, "-m", "pip", "install", package)
    return (str(python), str(SCRIPTS / "baselines" / script))


PEERS: dict[str, Callable[..., Command]] = {
    "proconio": proconio,
    "pb_ds": pb_ds,
    "python-flint": lambda: in_python("python-flint", "dice_flint.py"),
    "icepool": lambda: in_python("icepool", "dice_icepool.py"),
}
