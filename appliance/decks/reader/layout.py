"""Finds a sheet's header, and what each column holds."""

import re
from collections.abc import Iterable
from itertools import islice
from statistics import median
from string import ascii_uppercase

from appliance.decks.cells import is_guarded, tidy
from appliance.decks.columns import HOLLYWOOD_COLUMNS, PEOPLE_COLUMNS, GameName
from appliance.decks.hints import Hints
from appliance.decks.reader.header import first_card
from appliance.decks.reader.headings import plain_heading, role_of
from appliance.decks.reader.report import NOT_A_TABLE, Column, UnclearColumns, Unreadable
from appliance.decks.reader.sheets import Sheet
from appliance.text import one_line

RESPONSE = re.compile(r"^[Ww](?:hat|ho|here) (?:is|are|was|were) (.+)\?$")  # as in Jeopardy
CLUE = r"(?i)\b(?:this|these|he|she|his|her|it|its|they)\b"
QUESTION = r"[?？؟]\W?$"
POINTER = re.compile(r"(?i)(?:\w+[ _.]+)?\(?[a-h0-5](?:\.0|[.)])?(?: ?[,;|&] ?[a-h1-5])*")
NUMBERING = r"^\W*[QA]?\d*\W*$"
ROWS_SAMPLED, COLUMNS_SEARCHED = 200, 256


class Layout:
    """Where a sheet's cards start, and the column for each role. Raises Unreadable if unclear."""

    def __init__(self, sheet: Sheet, hints: Hints) -> None:
        rows = [cells[:COLUMNS_SEARCHED] for _, cells in islice(sheet, ROWS_SAMPLED)]
        self.start = first_card(rows, hints) if hints.has_header else 0
        if next(iter(sheet))[0] == 0:  # the keys of JSON
            self.start = 1
        width = max(map(len, rows))
        rows = [cells + [""] * (width - len(cells)) for cells in rows]
        self.header = rows[self.start - 1] if self.start else [""] * width
        self.is_export = any(
            set(ours) <= set(self.header) for ours in (PEOPLE_COLUMNS, HOLLYWOOD_COLUMNS)
        )
        self._samples = {n: [tidy(row[n]) for row in rows[self.start :]] for n in range(width)}
        self._filled = [n for n in range(width) if any(self._samples[n]) or self.header[n]]
        self.columns: dict[str, int] = {}  # by role
        self.choices: list[int] = []  # a column for each, in their order, or one for all
        self.wrong: list[int] = []  # likewise, for a sheet that lists only the wrong choices
        self._take_headings(hints)
        if self.is_export and "language" in self.header:  # elsewhere it may be a card's subject
            self.columns["language"] = self.header.index("language")
        has_answers = "answer" in self.columns or self.choices
        is_hollywood = not has_answers and self.columns.keys() & {"kind", "examples"}
        self.game: GameName = hints.game or ("hollywood" if is_hollywood else "people")
        if not self.start and not hints.columns:
            self._take_in_order()
        if "question" not in self.columns:
            self._take_by_question_marks()
        self._require_columns()
        if self.game == "people" and not self.is_export:
            if not hints.columns.keys() & {"question", "answer"}:
                self._put_the_right_way_round(self.columns["question"], self.columns["answer"])
            if not self.choices and not self.wrong and hints.correct != "text":
                self._require_choices()
        self.has_question_marks = self._mostly(self.columns["question"], r"\?")

    @property
    def used(self) -> set[int]:
        """Every column that has a role."""
        return {*self.columns.values(), *self.choices, *self.wrong}

    def cell(self, row: list[str], role: str) -> str:
        """The row's text for a role. It is empty if the sheet or the row has no such column."""
        return self.text(row, self.columns.get(role, len(row)))

    def text(self, row: list[str], column: int) -> str:
        """The row's text in a column."""
        if column >= len(row) or not row[column]:
            return ""
        if self.is_literal(row[column]):
            return one_line(row[column].removeprefix("'"))
        return tidy(row[column])

    def is_literal(self, cell: str) -> bool:
        """Whether an export has marked the cell to be taken as it stands."""
        return self.is_export and is_guarded(cell)

    def is_plural(self, column: int) -> bool:
        """Whether the column's heading promises a list, as "Wrong answers" does."""
        return plain_heading(self.header[column]).endswith("s")

    def describe(self, columns: Iterable[int]) -> str:
        """The columns by letter and heading, for a message."""
        named = (f'{letter(n)} "{tidy("".join(self.header[n : n + 1])):.40}"' for n in columns)
        return ", ".join(each.removesuffix(' ""') for each in named)

    def _take_headings(self, hints: Hints) -> None:
        candidates, self.choices = _candidates(self.header)
        for role, wanted in hints.columns.items():
            if role == "choices":
                self.choices = [self._find(name.strip(), role) for name in wanted.split(",")]
            else:
                self.columns[role] = self._find(wanted, role)
        named = set(self.columns.values())
        self.choices = [column for column in self.choices if column not in named]
        self.wrong = [n for _, n in candidates.pop("wrong", []) if n not in named]
        if (
            self.wrong
            and self.is_plural(last := self.wrong[-1])
            and not any(self.header[last + 1 :])
        ):
            self.wrong += [n for n in self._filled if n > last and n not in named]  # it runs on
        numbering = {n for _, n in candidates["question"] if self._mostly(n, NUMBERING, 1)}
        if len(numbering) < len(candidates["question"]):
            named |= numbering
        is_side_by_side = len(candidates["question"]) == len(candidates["answer"])
        for role, ranked in candidates.items():
            free = sorted(each for each in ranked if each[1] not in named)
            best = [column for rank, column in free if rank == free[0][0]]
            if best and role not in self.columns:
                if best[1:] and role in ("question", "answer") and not is_side_by_side:
                    raise self._unclear(role, best)
                self.columns[role] = best[0]

    def _find(self, wanted: str, role: str) -> int:
        by_place = {key: n for n in self._samples for key in (letter(n), str(n + 1), f"${n + 1}")}
        if wanted in self.header:
            return self.header.index(wanted)
        plain = [plain_heading(heading) or None for heading in self.header]
        if plain_heading(wanted) in plain and not wanted.startswith("$"):
            return plain.index(plain_heading(wanted))
        if wanted.upper() not in by_place:
            raise self._unclear(role, self._filled, f"--{role} {wanted}: there is no such column.")
        return by_place[wanted.upper()]

    def _take_in_order(self) -> None:
        used = [column for column in self._filled if not self._mostly(column, "^$", 0.6)]
        roles = ("question", "answer") if self.game == "people" else ("question",)
        if len(used) == len(roles) and not self._mostly(used[0], NUMBERING):
            self.columns = dict(zip(roles, used, strict=True))

    def _take_by_question_marks(self) -> None:
        """Under headings in any language: the one column of questions, and the one after it."""
        free = [n for n in self._filled if n not in self.used and any(self._samples[n])]
        asking = [n for n in free if self._mostly(n, QUESTION)]
        if len(asking) != 1:
            return
        self.columns["question"] = asking[0]
        before = [n for n in free if n < asking[0] and not self._mostly(n, NUMBERING, 1)]
        after = [n for n in free if n > asking[0]]
        if len(after) == 1 and (self.start or not before):
            self.columns.setdefault("answer", after[0])
        elif len(before) == 1 and not after:
            self.columns.setdefault("answer", before[0])

    def _require_columns(self) -> None:
        other_game = "For a list of Hollywood prompts, use --game hollywood."
        if self.game == "people" and len(self._filled) < 2:
            raise Unreadable(f"{NOT_A_TABLE} {other_game}")
        if "question" not in self.columns:
            advice = "Name the answer too, and add --no-header if the first row is a card."
            raise self._unclear("question", self._free(), advice)
        if self.game == "people" and "answer" not in self.columns:
            raise self._unclear("answer", self._free(), other_game)

    def _put_the_right_way_round(self, question: int, answer: int) -> None:
        """Jeopardy calls the clue the answer, and flash cards may put the question second."""
        asked, answered = (
            median(len(RESPONSE.sub(r"\1", cell)) for cell in self._samples[column] or [""])
            for column in (question, answer)
        )
        is_response = self._mostly(question, RESPONSE.pattern, 0.9)
        is_clue = is_response and (answer < question or self._mostly(answer, CLUE))
        is_term = not self._mostly(question, r"\?")
        is_asked = is_term and self._mostly(answer, r"\?$") and self._samples[answer][1:]
        if answered > asked and (is_clue or is_asked):
            self.columns.update(question=answer, answer=question)
        elif self.start and is_term and answered > max(35, 2 * asked) and self._samples[answer][2:]:
            options = f"--question {letter(answer)} --answer {letter(question)}"
            raise self._unclear("question", [question, answer], f"If the long one, use {options}.")

    def _require_choices(self) -> None:
        """Asks for the choices if the answers seem to point into columns that have no role."""
        question = self.columns["question"]
        unused = [n for n in self._free() if n > question or not self._mostly(n, NUMBERING, 1)]
        points = [self._points_into(unused, row) for row in range(len(self._samples[question]))]
        suspects, is_list = [], False
        for column in unused:
            beside = [points[row] for row, cell in enumerate(self._samples[column]) if cell]
            if beside and sum(beside) >= len(beside) / 2:
                suspects.append(column)
                is_likely = sum(beside) > 2 or self._mostly(column, "[|;,]")
                is_list = is_likely and not self._mostly(column, NUMBERING, 1)
        if len(suspects) > 1 or is_list:
            example = f"--choices {','.join(map(letter, suspects[:4]))}"
            advice = f"The answers seem to name choices. Try {example}; or if they do not,"
            raise self._unclear("choices", unused, f"{advice} --correct text.")

    def _points_into(self, columns: list[int], row: int) -> bool:
        """Whether the row's answer is a letter, a small number, or one of these columns' texts."""
        answer = self._samples[self.columns["answer"]][row].casefold()
        texts = [self._samples[n][row] for n in columns] + [self.header[n] for n in columns]
        is_among_them = len(columns) > 1 and answer in map(str.casefold, filter(None, texts))
        return bool(is_among_them or POINTER.fullmatch(answer))

    def _free(self) -> list[int]:
        return [column for column in self._filled if column not in self.columns.values()]

    def _mostly(self, column: int, pattern: str, share: float = 0.5) -> bool:
        cells = self._samples[column]
        return len([cell for cell in cells if re.search(pattern, cell)]) >= share * len(cells)

    def _unclear(self, role: str, columns: list[int], advice: str = "") -> UnclearColumns:
        names = [tidy(heading) for heading in self.header]
        offered = [Column(f"${n + 1}", letter(n), names[n], self._samples[n][:3]) for n in columns]
        listed = self.describe(columns[:30]) or "none that is free"
        advice = f"The columns are: {listed}. Say with --{role}. {advice}"
        return UnclearColumns(role, offered, advice.strip())


def letter(column: int) -> str:
    """A column's name in a spreadsheet, or its number past Z."""
    return ascii_uppercase[column] if column < len(ascii_uppercase) else str(column + 1)


def _candidates(header: list[str]) -> tuple[dict[str, list[tuple[int, int]]], list[int]]:
    """The rank and place of each column that could fill each role; and the choices' columns."""
    found: dict[str, list[tuple[int, int]]] = {"question": [], "answer": []}
    plain = [plain_heading(heading) for heading in header]
    for column, heading in enumerate(header):
        role = role_of(heading)
        if plain[column] == "a" and "b" in plain:
            role = ("choice", 0)
        elif plain[column] == "wrong 2" and "question 2" in plain and "wrong 1" not in plain:
            role = ("wrong2", 0)
        elif plain[column] == "back" and "front" in plain:
            role = ("answer", 9)
        elif plain[column] == "answers" and any(re.match("correct|right", each) for each in plain):
            role = ("choices", 9)
        if role:
            found.setdefault(role[0], []).append((role[1], column))
    choices = dict(found.pop("choice", []))
    if "question2" in found and 1 in choices and len(choices) <= 2:  # "answer 2" is no choice
        found["answer2"] = [(0, choices.pop(1))]
    if list(choices) == [0]:  # nor is "answer 1" alone
        found["answer"].append((9, choices.pop(0)))
    if len(choices) < 2:
        return found, [column for _, column in sorted(found.pop("choices", []))[:1]]
    return found, [choices[place] for place in sorted(choices)]
