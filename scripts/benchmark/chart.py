"""A table of ratios as bars, in SVG."""

from html import escape
from math import log

LEFT, WIDTH, TOP, ROW = 270, 440, 46, 24


def chart(rows: list[list[str]]) -> str:
    """`rows` is the table, with its heading."""
    heading, *rows = rows
    ratio_at = heading.index("Ratio")
    bars = [(row[0].strip("`"), float(row[ratio_at])) for row in rows if row[ratio_at]]
    scale = WIDTH / log(max(ratio for _, ratio in bars))
    size = f'width="{LEFT + WIDTH + 60}" height="{TOP + ROW * len(bars) + 10}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="10" y="24" font-size="15">Times faster than the baseline '
        + "(on a logarithmic scale, from 1)</text>",
    ]
    for index, (title, ratio) in enumerate(bars):
        y, width = TOP + ROW * index, max(0, log(ratio)) * scale
        parts += [
            f'<text x="{LEFT - 8}" y="{y + 12}" text-anchor="end">{escape(title)}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{width:.0f}" height="16" fill="#3b7dd8"/>',
            f'<text x="{LEFT + width + 6:.0f}" y="{y + 12}">{ratio}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
