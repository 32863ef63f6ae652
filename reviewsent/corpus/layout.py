"""Which column of a table plays which role, and so how a row becomes a review."""

import dataclasses

from reviewsent.corpus import answers, form, glossary, people, ratings, text_columns, titles
from reviewsent.corpus.read_options import ReadOptions
from reviewsent.corpus.readership import Readerships
from reviewsent.corpus.review import Review
from reviewsent.corpus.table import Record, Table, cell_text, paper_id
from reviewsent.errors import ReviewsentError, suggest
from reviewsent.text.limits import MAX_REVIEW_CHARACTERS

_ROLE_NAMES = {"title": "paper's title", "headline": "review's title"}


class NoTextColumn(ReviewsentError):
    """The table holds no reviews, or none under a known name."""


def named_roles(options: ReadOptions) -> dict[str, str]:
    named = {
        "id": options.id_column,
        "rating": options.label,
        "paper": options.paper_column,
        "reviewer": options.reviewer_column,
        "date": options.date_column,
    }
    return {role: name for role, name in named.items() if name}


def usual_roles(table: Table) -> dict[str, str]:
    found = {role: table.column(*names) for role, names in glossary.groups("roles").items()}
    for column in table.columns:  # such as "Rating (1-5)"
        role = glossary.group_of("roles").get(glossary.key(ratings.without_ends(column)))
        if role in ("rating", "confidence"):
            found[role] = found[role] or column
    if not found["paper"] and table.column(*glossary.names("subjects")):
        found["headline"] = found["headline"] or table.column(*glossary.names("shop_headlines"))
    return {role: column for role, column in {**found, **table.roles}.items() if column}


def _listed(columns: list[str]) -> str:
    return ", ".join(repr(" ".join(column.split())[:60]) for column in columns)


class Layout:
    def __init__(self, table: Table, options: ReadOptions) -> None:
        self.table = table
        if table.holds_instead:
            raise NoTextColumn(f"{table.name} has no texts of reviews, only {table.holds_instead}.")
        self._head = table.head(text_columns.SAMPLE_ROWS)
        self.roles = usual_roles(table)
        self.chosen = [
            self._named(name, NoTextColumn)
            for name in options.text_columns
            if glossary.key(name) != table.whole_form
        ]
        texts, self.passed_over = self._find_texts(options)
        self._settle_roles(options)
        for_authors = [self._named(name) for name in options.author_columns]
        self.surely_text = {*self.chosen, *for_authors, *table.surely_text}
        self.text_columns = list(dict.fromkeys([*texts, *for_authors]))
        self.roles = {r: c for r, c in self.roles.items() if c not in texts or r == "id"}
        headline = self.roles.pop("headline", None)
        self.headline = None if self.chosen or headline in self.text_columns else headline
        self.readerships = Readerships(table, texts, for_authors)
        self.identity_columns = people.identity_columns(table, self.roles.get("reviewer"))
        wordings = {number: words for words, number in table.numbers.items() if words != number}
        self.rating_wording = wordings.get(self.roles.get("rating", ""), "")
        # A hotel review's title and body are not a form.
        is_form = table.export or any(map(form.known_heading, self.text_columns))
        self.headed = table.headed and bool(is_form)

    def widened(self, record: Record, options: ReadOptions) -> "Layout":
        """For a record with keys that the first ones lacked."""
        columns = list(dict.fromkeys([*self.table.columns, *record.cells]))
        records = [record, *self._head]
        return Layout(dataclasses.replace(self.table, columns=columns, records=records), options)

    def _find_texts(self, options: ReadOptions) -> text_columns.TextColumns:
        table = self.table
        if sure := self.chosen or list(table.surely_text):
            return text_columns.TextColumns(sure, [])
        named = filter(None, map(self._column_called, named_roles(options).values()))
        find = text_columns.in_export if table.export else text_columns.in_plain_table
        found = find(table, {*self.roles.values(), *named})
        if not found.texts and table.export:
            raise NoTextColumn(f"{table.name}: this {table.export} export has no texts of reviews.")
        if not found.texts and not (options.author_columns and table.has(*options.author_columns)):
            coded = table.column(*glossary.text_keys())
            raise NoTextColumn(
                f"{table.name}: cannot tell which column holds the reviews"
                + (f", as {coded!r} holds numbers or codes. " if coded else ". ")
                + f"{table.listing()} Name one with --text-column. "
                "If the first row is no header, add one."
            )
        return found

    def _settle_roles(self, options: ReadOptions) -> None:
        table, roles = self.table, self.roles
        titled = roles.get("title")
        if options.label == "" or len(table.namesakes(roles.get("rating", ""))) > 1:
            roles.pop("rating", None)  # of two with one name, the user must name one
        for role, name in named_roles(options).items():
            column = self._named(name)
            roles[role] = table.numbers.get(column, column)
        own, papers = titles.own_and_papers(table, roles)
        self.roles = {r: c for r, c in {**roles, "headline": own, "title": papers}.items() if c}
        if titled and titled not in (own, papers):
            self.passed_over.append(titled)

    def _column_called(self, name: str) -> str | None:
        short = (
            column
            for column in self.table.columns
            if glossary.key(name)
            in map(glossary.key, (form.question(column), column.partition(" (")[0]))
        )
        return self.table.column(name) or next(short, None)

    def _named(self, name: str, error: type[ReviewsentError] = ReviewsentError) -> str:
        if column := self._column_called(name):
            return column
        hint = suggest(name, self.table.columns)
        raise error(f"{self.table.name} has no column {name!r}. {self.table.listing()} {hint}")

    def _answer(self, column: str, text: str, record: Record) -> form.Answer:
        return form.Answer(column, text, *self.readerships.of(column, record))

    def _text_of(self, record: Record, column: str) -> str:
        """The cell as it is given, so that offsets into a lone text hold for the user's copy."""
        value = record.cells.get(column)
        if self.table.export and column not in self.surely_text:
            is_prose = isinstance(value, str) and answers.is_prose(column, value.strip())
            return str(value).strip() if is_prose else ""
        if isinstance(value, list) and all(isinstance(line, str) for line in value):
            value = "\n".join(value)
        if isinstance(value, (list, dict, bytes)):
            raise ReviewsentError(
                f"{self.table.name}, row {record.row}: {column!r} does not hold a text."
            )
        return value if isinstance(value, str) and not value.isspace() else cell_text(value)

    def _answers(self, record: Record) -> list[form.Answer]:
        texts = {column: self._text_of(record, column) for column in self.text_columns}
        if len(texts) > 1:  # "None" says something only under a heading such as "Weaknesses"
            texts = {
                c: t.strip()
                for c, t in texts.items()
                if form.is_one_sided(c) or not glossary.is_empty_answer(t)
            }
        return [self._answer(column, text, record) for column, text in texts.items() if text]

    def review(self, record: Record, default_id: str) -> Review:
        table, cells = self.table, record.cells
        if not table.export and cells.keys().isdisjoint(self.text_columns):
            raise ReviewsentError(
                f"{table.name}, row {record.row}: the column {self.text_columns[0]!r} is missing."
            )
        headline = None
        if self.headline and (title := cell_text(cells.get(self.headline))):
            headline = self._answer(self.headline, title, record)
        text, parts = form.join(self._answers(record), headed=self.headed, headline=headline)
        if len(text) > MAX_REVIEW_CHARACTERS:
            raise ReviewsentError(
                f"{table.name}, row {record.row}: a review may have at most "
                f"{MAX_REVIEW_CHARACTERS:,} characters."
            )
        facts = {role: cell_text(cells.get(column)) for role, column in self.roles.items()}
        used = (
            {part.name for part in parts} - {self.headline} if table.export else self.text_columns
        )
        return Review(
            id=facts.pop("id", "") or default_id,
            paper=paper_id(facts.pop("paper", "")),
            text=text,
            source=table.name,
            row=record.row,
            rating_column=self.roles.get("rating", ""),
            rating_wording=cell_text(cells.get(self.rating_wording, "")),
            parts=parts,
            identities=people.identities(cells, self.identity_columns),
            fields={name: value for name, value in cells.items() if name not in used},
            export=table.export,
            **facts,
        )

    def describe(self) -> str:
        """A notice for the user: which columns are read, and as what."""
        table, texts = self.table, self.text_columns
        if table.export:
            head = table.head(titles.SAMPLE_ROWS)
            texts = [c for c in texts if any(self._text_of(record, c) for record in head)] or texts
        roles = {"headline": self.headline, **self.roles}
        read = [f"{table.export + ' export; ' if table.export else ''}text from {_listed(texts)}"]
        read += [f"{_ROLE_NAMES.get(r, r)} from {_listed([c])}" for r, c in roles.items() if c]
        unread = [column for column in self.passed_over if column not in self.text_columns]
        advice = f" Not read: {_listed(unread)}; --text-column names the columns to score."
        return "; ".join(read) + "." + advice * bool(unread)
