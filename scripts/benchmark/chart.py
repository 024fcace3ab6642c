"""A table of ratios as bars, in SVG."""

from html import escape

LEFT, WIDTH, TOP, ROW = 270, 440, 46, 24


def chart(rows: list[list[str]]) -> str:
    """`rows` is the table, with its heading."""
    heading, *rows = rows
    ratio_at, target_at = heading.index("Ratio"), heading.index("Target")
    bars = [
        (row[0].strip("`"), float(row[ratio_at]), float(row[target_at].split(",")[0]))
        for row in rows
        if row[ratio_at]
    ]
    scale = WIDTH / max(max(ratio, target) for _, ratio, target in bars)
    size = f'width="{LEFT + WIDTH + 60}" height="{TOP + ROW * len(bars) + 10}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="10" y="24" font-size="15">Times faster than the baseline '
        + "(the black mark is the target; orange is a miss)</text>",
    ]
    for index, (title, ratio, target) in enumerate(bars):
        y, colour = TOP + ROW * index, "#3b7dd8" if ratio >= target else "#e08a2e"
        label = LEFT + max(ratio, target) * scale + 6
        parts += [
            f'<text x="{LEFT - 8}" y="{y + 12}" text-anchor="end">{escape(title)}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{ratio * scale:.0f}" height="16" fill="{colour}"/>',
            f'<rect x="{LEFT + target * scale:.0f}" y="{y - 2}" width="2" height="20"/>',
            f'<text x="{label:.0f}" y="{y + 12}">{ratio}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
