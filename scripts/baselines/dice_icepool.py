"""Exact weights from icepool (`pip install icepool`). Input: dice with one `kh`, `!` or `ro`."""

import re

import icepool

notation = input()
dice, faces, number = map(int, re.findall(r"\d+", notation))
die = icepool.d(faces)
if "kh" in notation:
    total = die.highest(dice, number)
elif "!" in notation:
    total = dice @ die.explode(depth=number)
else:
    total = dice @ die.reroll([number], depth=1)
print(*(total.quantity(value) for value in range(total.min_outcome(), total.max_outcome() + 1)))
