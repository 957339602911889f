#!/usr/bin/env python3
"""Charts the bot's first year as an SVG, from the JSON that `autoplay year --json` writes to standard input."""

import json
import sys
from collections import Counter
from dataclasses import dataclass

WIDTH, HEIGHT = 900, 470
LEFT, RIGHT, TOP, BOTTOM = 64, 690, 40, 330
COLOURS = [
    "#a82a2c",
    "#e2b24e",
    "#3d7880",
    "#84a84e",
    "#a974f0",
    "#b0532c",
    "#4a6f8e",
    "#f0569b",
    "#55403a",
]
REST = "#b8b2a4"
HOMES = ["tent", "shack", "house", "mansion"]


@dataclass(frozen=True)
class Day:
    day: int
    coins: int
    zombies: int
    field_side: int
    home_rank: int
    takings: dict[str, int]


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def takings(days: list[Day]) -> list[str]:
    """A stacked bar for each day, with the year's largest sources in colour."""
    totals = sum((Counter(day.takings) for day in days), Counter[str]())
    leaders = dict(
        zip((name for name, _ in totals.most_common()), COLOURS, strict=False)
    )
    most, step = (
        max(sum(day.takings.values()) for day in days),
        (RIGHT - LEFT) / len(days),
    )
    scale = (BOTTOM - TOP) / most
    marks = [text(LEFT, 22, f"Coins taken each day: {totals.total():,} in the year")]
    for coins in range(0, most, 5000):
        y = BOTTOM - coins * scale
        marks += [
            box(LEFT, y, RIGHT - LEFT, 0.6, REST),
            text(LEFT - 6, y + 4, f"{coins:,}", "end"),
        ]
    for index, day in enumerate(days):
        rest = sum(coins for name, coins in day.takings.items() if name not in leaders)
        y = float(BOTTOM)
        for coins, colour in [
            *((day.takings.get(name, 0), hue) for name, hue in leaders.items()),
            (rest, REST),
        ]:
            y -= coins * scale
            marks += (
                [box(LEFT + index * step, y, step - 1, coins * scale, colour)]
                if coins
                else []
            )
    others = sum(coins for name, coins in totals.items() if name not in leaders)
    key = [*((name, totals[name], hue) for name, hue in leaders.items())]
    for row, (name, coins, colour) in enumerate(
        [*key, (f"{len(totals) - len(leaders)} others", others, REST)]
    ):
        y = TOP + 22 * row
        marks += [
            box(RIGHT + 20, y, 13, 13, colour),
            text(RIGHT + 40, y + 11, f"{name} {coins / totals.total():.0%}"),
        ]
    return marks


def growth(days: list[Day]) -> list[str]:
    """Rows under the bars that say when the field, the home and the crew changed."""
    step = (RIGHT - LEFT) / len(days)
    rows = {
        "Day": [(day.day, str(day.day)) for day in days if day.day % 7 == 0],
        "Crew": [(day.day, str(day.zombies)) for day in days if day.day % 7 == 0],
        "Field": [
            *{
                day.field_side: (day.day, f"{day.field_side}") for day in reversed(days)
            }.values()
        ],
        "Home": [
            *{
                day.home_rank: (day.day, HOMES[day.home_rank]) for day in reversed(days)
            }.values()
        ],
    }
    marks = []
    for row, (title, entries) in enumerate(rows.items()):
        y = BOTTOM + 24 + 32 * row
        marks.append(text(8, y, title))
        for day, words in entries:
            x = LEFT + (day - 0.5) * step
            marks += [
                box(x - 0.5, y - 20, 1, 7, "#17101a"),
                text(x, y, words, "middle"),
            ]
    return marks


def main() -> None:
    days = [Day(**page) for page in json.load(sys.stdin)["diary"]]
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13">'
    )
    print(
        box(0, 0, WIDTH, HEIGHT, "#f4ecd6"),
        *takings(days),
        *growth(days),
        "</svg>",
        sep="\n",
    )


if __name__ == "__main__":
    main()
