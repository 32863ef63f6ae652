"""Which of a table's columns hold the reviews' texts, when the user has not named them."""

from collections.abc import Callable, Collection, Container
from typing import NamedTuple

from reviewsent.corpus import answers, form, glossary, people
from reviewsent.corpus.review import Audience
from reviewsent.corpus.table import Table
from reviewsent.errors import ReviewsentError

SAMPLE_ROWS = 200
_FEWEST_WORDS_A_REVIEW = 3


class TextColumns(NamedTuple):
    texts: list[str]
    # Columns that hold prose too, and are not read.
    passed_over: list[str]


def _free_columns(table: Table, taken: Collection[str]) -> list[str]:
    """Those that have no other role, and whose names do not rule out an opinion."""
    return [
        column
        for column in table.columns
        if column not in taken
        and column not in table.not_text
        and not people.holds_identity(column)
        and glossary.key(column) not in glossary.group_of("roles")
        and not form.holds_no_opinion(column)
    ]


def _words_in(table: Table, column: str) -> list[str]:
    cells = (record.cells.get(column) for record in table.head(SAMPLE_ROWS))
    return [text for cell in cells if isinstance(cell, str) and (text := cell.strip())]


def in_export(table: Table, taken: Collection[str]) -> TextColumns:
    """Any field may hold text. One that few reviewers fill may be empty in the first rows."""
    free = _free_columns(table, taken)
    return TextColumns([c for c in free if not answers.are_choices(c, _words_in(table, c))], [])


def _named_as(
    table: Table, keys: Container[str], can_hold: Callable[[list[str]], bool] = answers.are_words
) -> list[str]:
    named = [column for column in table.columns if glossary.key(column) in keys]
    return [column for column in named if can_hold(table.values(column, SAMPLE_ROWS))]


def _are_not_numbers(values: list[str]) -> bool:
    """A review may be as short as "No" or "10/10"."""
    return not values or any(value.strip("0123456789.,+-") for value in values)


def _main_text(table: Table) -> str | None:
    """By the surest name whose column holds texts, or failing that, is empty so far."""
    fallback = None
    for tier in glossary.text_tiers():
        is_surest = tier is glossary.text_tiers()[0]
        found = _named_as(table, tier, _are_not_numbers if is_surest else answers.are_words)
        found = table.namesakes(found[0]) if len(found) == 1 else found
        if len(found) > 1:
            raise ReviewsentError(
                f"{table.name}: both {found[0]!r} and {found[1]!r} could hold the reviews. "
                f"{table.listing()} Name one, or each, with --text-column."
            )
        for column in found:
            values = table.values(column, SAMPLE_ROWS)
            if is_surest or (values and not answers.are_labels(values)):
                return column
            fallback = fallback or column
    return fallback


def _size(table: Table, *columns: str) -> int:
    return sum(answers.length(text) for column in columns for text in _words_in(table, column))


def in_plain_table(table: Table, taken: Collection[str]) -> TextColumns:
    main = _main_text(table)
    fields = _named_as(table, glossary.group_of("headings"))
    free = [c for c in _free_columns(table, taken) if c != main and c not in fields]
    prose = [c for c in free if answers.hold_prose(c, _words_in(table, c))]
    # A form's open questions, and what is said to the committee, belong to the review.
    fields += [c for c in prose if "?" in c or form.is_one_sided(c)]
    # A hotel's "internal notes" are its staff's, and not the guest's.
    if (main or fields) and not table.column(*glossary.names("subjects")):
        fields += [c for c in free if _is_for_committee(table, c)]
    if fields and not main:
        fields += prose + _named_as(table, glossary.group_of("summaries"))
    texts = ([main] if main else []) + [column for column in table.columns if column in fields]
    found = TextColumns(texts, [column for column in prose if column not in texts])
    if main and not (
        glossary.key(main) in glossary.text_tiers()[0]
        and answers.are_words(table.values(main, SAMPLE_ROWS))
    ):
        _refuse_rival(table, found)
    return found


def _is_for_committee(table: Table, column: str) -> bool:
    """A column named `editor` may as well hold the editor's name."""
    if form.audience_of(column) is not Audience.COMMITTEE:
        return False
    values = table.values(column, SAMPLE_ROWS)
    is_text = form.asks_for_text(column) or answers.hold_prose("", values)
    return is_text and answers.are_words(values)


def _refuse_rival(table: Table, found: TextColumns) -> None:
    """A column of stray remarks must not be scored in place of the reviews."""
    size = _size(table, *found.texts)
    if size < _FEWEST_WORDS_A_REVIEW * len(table.head(SAMPLE_ROWS)):
        for rival in found.passed_over:
            if _size(table, rival) > 1.5 * size:
                raise ReviewsentError(
                    f"{table.name}: {found.texts[0]!r} holds little, and {rival!r} may hold the "
                    f"reviews. {table.listing()} Name one, or each, with --text-column."
                )
