"""Which column of a table plays which role, and so how a row becomes a review."""

from collections.abc import Container

from reviewsent.corpus import form, people, titles, vocabulary
from reviewsent.corpus.review import Audience, Readership, ReadOptions, Reason, Review
from reviewsent.corpus.table import Record, Table, cell_text, paper_id
from reviewsent.errors import ReviewsentError, suggest
from reviewsent.text.limits import MAX_REVIEW_CHARACTERS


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
    found = {role: table.column(*names) for role, names in vocabulary.groups("roles").items()}
    return {role: column for role, column in {**found, **table.roles}.items() if column}


def _listing(table: Table) -> str:
    return "Its columns are: " + ", ".join(repr(name[:80]) for name in table.columns[:60]) + "."


class Layout:
    def __init__(self, table: Table, options: ReadOptions) -> None:
        self.table = table
        self.roles = usual_roles(table)
        if "rating" in self.roles and len(table.namesakes(self.roles["rating"])) > 1:
            del self.roles["rating"]  # until the user names one
        self.chosen = [
            self._named(name, NoTextColumn)
            for name in options.text_columns
            if vocabulary.key(name) != table.whole_form
        ]
        usual = self.chosen or (self._form_fields() if table.export else self._usual_text())
        if not usual and table.export:
            raise NoTextColumn(f"{table.name}: this {table.export} export has no texts of reviews.")
        if not usual and not (options.author_columns and table.has(*options.author_columns)):
            raise NoTextColumn(
                f"{table.name}: cannot tell which column holds the reviews. {_listing(table)} "
                "Name one with --text-column. If the first row is no header, add one."
            )
        named = {role: self._named(name) for role, name in named_roles(options).items()}
        self.roles |= {role: table.numbers.get(column, column) for role, column in named.items()}
        if options.label == "":
            self.roles.pop("rating", None)
        self.for_authors = [self._named(name) for name in options.author_columns]
        if table.export and not self.chosen:
            usual = [column for column in usual if column not in named.values()]
        self.text_columns = list(dict.fromkeys([*usual, *self.for_authors]))
        self.headline, paper_title = titles.own_and_papers(table, self.roles)
        self.roles = {r: c for r, c in self.roles.items() if r not in ("title", "headline")}
        if paper_title:
            self.roles["title"] = paper_title
        if self.chosen or self.headline in self.text_columns:
            self.headline = None
        public = [c for c in usual if form.audience_of(c) is not Audience.COMMITTEE]
        self.only_text = public[0] if len(public) == 1 and not table.export else None
        self.identity_columns = people.identity_columns(table, self.roles.get("reviewer"))
        # A hotel review's title and body are not a form.
        is_form = table.export or any(map(form.known_heading, self.text_columns))
        self.headed = table.headed and bool(is_form)

    def _named(self, name: str, error: type[ReviewsentError] = ReviewsentError) -> str:
        if column := self.table.column(name):
            return column
        for column in self.table.columns:
            short_names = form.question(column), column.partition(" (")[0]
            if vocabulary.key(name) in map(vocabulary.key, short_names):
                return column
        hint = suggest(name, self.table.columns)
        raise error(f"{self.table.name} has no column {name!r}. {_listing(self.table)} {hint}")

    def _columns_among(self, keys: Container[str]) -> list[str]:
        return [column for column in self.table.columns if vocabulary.key(column) in keys]

    def _usual_text(self) -> list[str]:
        fields = self._columns_among(vocabulary.group_of("headings"))
        for tier in vocabulary.text_tiers():
            found = self._columns_among(tier)
            found = self.table.namesakes(found[0]) if len(found) == 1 else found
            if len(found) > 1:
                raise ReviewsentError(
                    f"{self.table.name}: both {found[0]!r} and {found[1]!r} could hold the "
                    f"reviews. {_listing(self.table)} Name one, or each, with --text-column."
                )
            if found:
                return found + fields
        return self._columns_among(vocabulary.group_of("summaries")) + fields if fields else []

    def _form_fields(self) -> list[str]:
        """In an export, any field without another role may hold text."""
        taken = {*self.roles.values(), *self.table.not_text}
        not_text = tuple(vocabulary.keys("not_text"))
        return [
            column
            for column in self.table.columns
            if column not in taken
            and not people.holds_identity(column)
            and vocabulary.key(column) not in vocabulary.group_of("roles")
            and not vocabulary.key(column).startswith(not_text)
        ]

    def _answers(self, record: Record) -> list[form.Answer]:
        answers = []
        for column in self.text_columns:
            value = record.cells.get(column)
            if isinstance(value, list) and all(isinstance(line, str) for line in value):
                value = "\n".join(value)
            surely_text = not self.table.export or column in self.chosen + self.for_authors
            if surely_text and isinstance(value, (list, dict, bytes)):
                raise ReviewsentError(
                    f"{self.table.name}, row {record.row}: {column!r} does not hold a text."
                )
            answer = cell_text(value) if surely_text or isinstance(value, str) else ""
            if answer and (surely_text or form.is_prose(column, answer)):
                answer = answer.replace("\r\n", "\n").replace("\r", "\n")
                answers.append(form.Answer(column, answer, *self._readership(column, record)))
        return answers

    def _readership(self, column: str, record: Record) -> Readership:
        """Authors get a field only on evidence, and never one that may be the committee's."""
        by_name = form.audience_of(column, usual_names_count=not self.table.hides_any_field)
        by_export = record.readerships.get(column)
        if by_export and by_export.audience is Audience.COMMITTEE:
            return by_export
        if by_name is Audience.COMMITTEE:
            return Readership(by_name, Reason.NAME)
        if column in self.for_authors:
            return Readership(Audience.AUTHORS, Reason.CHAIR)
        if by_export:
            return by_export
        if by_name is Audience.AUTHORS:
            return Readership(by_name, Reason.NAME)
        if column == self.only_text:
            return Readership(Audience.AUTHORS, Reason.ONLY_TEXT)
        unrecorded = self.table.hides_any_field
        return Readership(by_name, Reason.NOT_RECORDED if unrecorded else Reason.NOT_SAID)

    def _headline(self, record: Record) -> form.Answer | None:
        if self.headline and (text := cell_text(record.cells.get(self.headline))):
            return form.Answer(self.headline, text, *self._readership(self.headline, record))
        return None

    def review(self, record: Record, default_id: str) -> Review:
        table, cells = self.table, record.cells
        if not table.export and cells.keys().isdisjoint(self.text_columns):
            raise ReviewsentError(
                f"{table.name}, row {record.row}: the column {self.text_columns[0]!r} is missing."
            )
        answers = self._answers(record)
        text, parts = form.join(answers, headed=self.headed, headline=self._headline(record))
        if len(text) > MAX_REVIEW_CHARACTERS:
            raise ReviewsentError(
                f"{table.name}, row {record.row}: a review may have at most "
                f"{MAX_REVIEW_CHARACTERS:,} characters."
            )
        facts = {role: cell_text(cells.get(column)) for role, column in self.roles.items()}
        used = {part.name for part in parts} if table.export else self.text_columns
        return Review(
            id=facts.pop("id", "") or default_id,
            paper=paper_id(facts.pop("paper", "")),
            text=text,
            source=table.name,
            row=record.row,
            rating_column=self.roles.get("rating", ""),
            parts=parts,
            identities=people.identities(cells, self.identity_columns),
            fields={name: value for name, value in cells.items() if name not in used},
            export=table.export,
            **facts,
        )
