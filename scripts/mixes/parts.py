"""Solutions that use any choice of the parts in parts.rs."""

import re
from collections.abc import Iterable
from pathlib import Path

HEAD, *FUNCTIONS = re.split(
    r"^(?=fn )", Path(__file__).with_suffix(".rs").read_text(), flags=re.MULTILINE
)
PARTS = {function[len("fn ") : function.index("(")]: function.strip() for function in FUNCTIONS}


def mix(names: Iterable[str]) -> str:
    """It reads a number of rounds, and gives each part its turn in every round."""
    names = list(names)
    calls = "".join(f"        {name}(input, output)?;\n" for name in names)
    solve = (
        "fn solve(input: &mut Input, output: &mut Output) -> io::Result {\n"
        f"    for _ in 0..input.read::<usize>()? {{\n{calls}    }}\n    Ok(())\n}}"
    )
    items = [*(PARTS[name] for name in names), solve, "fn main() {\n    io::run_fast(solve)\n}\n"]
    return HEAD[HEAD.index("use ojkit") :] + "\n\n".join(items)
