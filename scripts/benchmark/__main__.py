"""Measures the kit on Linux, and prints Markdown tables. Run nothing else meanwhile."""

import argparse
import os
import re
from pathlib import Path

from .chart import chart
from .official import binary
from .programs import ROOT, WORK, call
from .sections import sections

PAGE = ROOT / "docs" / "performance.md"


def machine() -> str:
    details = Path("/proc/cpuinfo").read_text()
    fields = dict(re.findall(r"^(model name|cpu family|model)\s*: (.*)$", details, re.MULTILINE))
    processor = ", ".join(
        value if key == "model name" else f"{key.removeprefix('cpu ')} {value}"
        for key, value in sorted(fields.items(), key=lambda field: field[0] != "model name")
    )
    virtual = "virtual " if "hypervisor" in details else ""
    compiler = " ".join(call("rustc", "--version").split()[:2])
    return f"{processor}; {os.cpu_count()} {virtual}cores; Linux; {compiler}."


def replace_block(name: str, text: str) -> None:
    start, end = f"<!-- {name} -->\n", f"<!-- end of {name} -->"
    before, _, rest = PAGE.read_text().partition(start)
    PAGE.write_text(f"{before}{start}{text}\n{rest[rest.index(end) :]}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    names = list(sections())
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(names)} (default: all)")
    parser.add_argument("--tests", type=Path, help="library-checker-problems, with tests generated")
    parser.add_argument(
        "--problem",
        action="append",
        default=[],
        help="a Library Checker problem, such as scc, for library or references (default: all)",
    )
    parser.add_argument("--beside", type=Path, help="another build of ojkit, for the loop")
    parser.add_argument(
        "--solution",
        type=Path,
        action="append",
        default=[],
        help="a solution for the loop, which prints nothing for the input 0",
    )
    parser.add_argument("--rounds", type=int, default=9, help="paired runs of a 1.5 s baseline")
    parser.add_argument("--write", action="store_true", help="update docs/performance.md")
    arguments = parser.parse_args()
    if not set(arguments.sections) <= set(names) or arguments.rounds < 1:
        parser.error(f"the sections are {', '.join(names)}, and rounds are at least 1")
    if arguments.problem and arguments.write:
        parser.error("--write replaces whole tables, so it cannot take --problem")
    for problem in arguments.problem:
        if not (ROOT / "src" / "bin" / f"{binary(problem)}.rs").exists():
            parser.error(f"there is no binary for the problem {problem}")
    WORK.mkdir(parents=True, exist_ok=True)
    tests, beside = (path and path.resolve() for path in (arguments.tests, arguments.beside))
    tables = sections(tests, beside, arguments.solution, arguments.problem)
    print(machine())
    for name in arguments.sections or names:
        print(f"\n## {name}\n")
        rows: list[list[str]] = []
        lines: list[str] = []
        for row in tables[name](arguments.rounds):
            lines.append(f"| {' | '.join(row)} |" + ("" if rows else "\n|" + "---|" * len(row)))
            rows.append(row)
            print(lines[-1], flush=True)
        if arguments.write and rows and f"<!-- {name} -->" in PAGE.read_text():
            replace_block(name, "\n".join([*lines, "", f"*{machine()}*"]))
            if name in ("speed", "library"):
                (PAGE.parent / f"{name}.svg").write_text(chart(rows))


main()
