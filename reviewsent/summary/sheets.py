"""The summary as a workbook, with a sheet for each table."""

from collections.abc import Iterator
from itertools import chain

from reviewsent.output.files import Destination
from reviewsent.output.workbook import Heading, open_workbook
from reviewsent.summary.figures import Data
from reviewsent.views.pages import aspect_name, wording

_SIDES = ("complaints", "praise")
_WIDTHS = {"group": 24, "topic": 20, "aspect": 16, "said": 44, "opinion": 24, "text": 100}
_WIDTHS |= {"later": 18, "earlier": 18, "period": 10, "measure": 18}
_SHARES = ["positive_share", "low", "high", "share", "against_share"]
_SHARES += ["balance", "balance_low", "balance_high"]
_FORMATS = dict.fromkeys(_SHARES, "0%") | {"p_value": "0.0E+00", "score": "0.0"}
_COUNTS = ("reviews", "positive", "negative", "no_opinion", "no_rule_file", "no_text")


def write_sheets(summary: Data, target: Destination) -> None:
    words = wording("summary", summary["language"])
    titles = words["columns"] | {"group": " · ".join(summary["by"])}
    absent = {"group"} if not summary["by"] else set()
    absent |= {"period"} if not summary["every"] else set()
    with open_workbook(target, "summary") as workbook:
        for name, rows in _Tables(summary).all().items():
            if (first := next(rows, None)) is None:
                workbook.start_sheet(words["sheets"][name], [Heading(words["none_found"])])
                continue
            keys = [key for key in first if key not in absent]
            headings = [Heading(titles[k], _WIDTHS.get(k, 0), _FORMATS.get(k)) for k in keys]
            workbook.start_sheet(words["sheets"][name], headings)
            workbook.add_rows([row[key] for key in keys] for row in chain([first], rows))


class _Tables:
    """Each gives rows whose keys are in the wording's `columns`."""

    def __init__(self, summary: Data) -> None:
        self._summary, self._words = summary, wording("summary", summary["language"])
        self._views = [summary["overall"], *summary["groups"]]

    def all(self) -> dict[str, Iterator[Data]]:
        summary = self._summary
        wholes = [(view, view) for view in self._views]
        periods = [(view, period) for view in self._views for period in view["periods"]]
        tables = {
            "totals": self._totals(wholes),
            "aspects": self._aspects(wholes),
            "complaints": self._topics("complaints"),
            "praise": self._topics("praise"),
        }
        if summary["every"]:
            tables["periods"] = self._totals(periods)
            tables["aspects_by_period"] = self._aspects(periods)
            tables["changes"] = map(self._finding, summary["changes"])
        if summary["by"]:
            tables["differences"] = map(self._finding, summary["differences"])
        if summary["scale"]:
            tables["disagreements"] = (row | self._group(row) for row in summary["disagreements"])
        return tables | {"quotes": self._quotes(), "notes": self._notes()}

    def _group(self, row: Data) -> Data:
        name = row["group"]
        return {"group": self._words["all"] if name is None else name or self._words["unnamed"]}

    def _place(self, view: Data, part: Data) -> Data:
        return self._group(view) | ({"period": part["period"]} if "period" in part else {})

    def _aspect(self, name: str) -> str:
        return aspect_name(name, self._summary["language"])

    def _totals(self, parts: list[tuple[Data, Data]]) -> Iterator[Data]:
        for view, part in parts:
            low, high = part["interval"] or (None, None)
            row = self._place(view, part) | {key: part[key] for key in _COUNTS}
            row |= {"positive_share": part["positive_share"], "low": low, "high": high}
            yield row | ({"mean_rating": part["mean_rating"]} if self._summary["scale"] else {})

    def _aspects(self, parts: list[tuple[Data, Data]]) -> Iterator[Data]:
        for view, part in parts:
            for one in part["aspects"]:
                row = self._place(view, part) | {"aspect": self._aspect(one["aspect"])}
                row |= {"praise": one["positive"], "complaints": one["negative"]}
                low, high = one["interval"]
                yield row | {"balance": one["balance"], "balance_low": low, "balance_high": high}

    def _topics(self, side: str) -> Iterator[Data]:
        for view in self._views:
            for one in view[side]:
                row = self._group(view) | {key: one[key] for key in ("topic", "reviews", "of")}
                for when in filter(one.__contains__, ("before", "latest")):
                    row |= {when: one[when]["reviews"], f"{when}_of": one[when]["of"]}
                if "changed" in one:
                    row["changed"] = self._words["yes"] if one["changed"] else None
                yield row | {"said": ", ".join(f"{said} ({n})" for said, n in one["said"].items())}

    def _finding(self, one: Data) -> Data:
        row = self._group(one)
        for when in filter(one.__contains__, ("later", "earlier")):
            row[when] = " – ".join(dict.fromkeys(one[when]))
        against = one["against"]
        return row | {
            "measure": self._words["columns"][one["measure"]],
            "aspect": one["aspect"] and self._aspect(one["aspect"]),
            "topic": one["topic"],
            "direction": self._words["worse" if one["is_worse"] else "better"],
            "reviews": one["reviews"],
            "of": one["of"],
            "share": one["reviews"] / one["of"],
            "against": against["reviews"],
            "against_of": against["of"],
            "against_share": against["reviews"] / against["of"],
            "p_value": one["p_value"],
        }

    def _quotes(self) -> Iterator[Data]:
        """A quote that is listed for all the reviews and for its group stands here once."""
        seen = set()
        for side in _SIDES:
            for topic in (topic for view in self._views for topic in view[side]):
                for quote in topic["quotes"]:
                    row = {"measure": self._words["columns"][side], "topic": topic["topic"]}
                    row |= self._group(quote) | {k: quote[k] for k in ("period", "id", "opinion")}
                    row["text"] = quote["before"] + quote["opinion"] + quote["after"]
                    if (cells := tuple(row.values())) not in seen:
                        seen.add(cells)
                        yield row

    def _notes(self) -> Iterator[Data]:
        summary, words = self._summary, self._words
        yield {"text": words["scored_with"].format(", ".join(summary["rules"]))}
        for count in filter(summary.get, ("no_date", "repeated")):
            yield {"text": words["notes"][count].format(summary[count])}
        for paragraph in words["method"]:
            yield {"text": paragraph.format(summary["fewest_compared"])}
