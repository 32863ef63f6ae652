"""A made-up conference."""

import random

from export_samples import csv_text

PRAISE = [
    "The paper is very well written.",
    "The idea is novel and elegant.",
    "The experiments are thorough and convincing.",
    "The results are impressive.",
]
BLAME = [
    "The paper is poorly written.",
    "The idea is not novel.",
    "The experiments are weak and unconvincing.",
    "The results are disappointing.",
]
HEADER = ["id", "paper", "title", "reviewer", "rating", "confidence", "decision", "date", "text"]


def conference(papers, strict=None):
    """A text praises as many points as its paper deserves, and its rating follows the text."""
    chance, rows = random.Random(1), []
    for paper in range(papers):
        quality = paper % 5
        for number, reviewer in enumerate(chance.sample(range(8), 3)):
            liked = min(max(quality + chance.choice([-1, 0, 0, 1]), 0), 4)
            text = " ".join(PRAISE[:liked] + BLAME[liked:])
            rating = 3 + liked + liked // 2 + chance.choice([0, 1]) - 2 * (reviewer == strict)
            facts = [f"p{paper}-{number}", f"p{paper}", f"On topic {paper}", f"Person{reviewer}"]
            decision, date = (
                ["Reject", "Accept (no changes)"][quality > 2],
                f"3/5/{2020 + paper % 2}",
            )
            rows.append(dict(zip(HEADER, [*facts, rating, 3, decision, date, text], strict=True)))
    return rows


def save(folder, rows, columns=HEADER):
    path = folder / "conference.csv"
    path.write_bytes(csv_text([columns, *([row[c] for c in columns] for row in rows)]).encode())
    return path
