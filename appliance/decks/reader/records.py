"""JSON: Open Trivia DB's form, or any other records, as rows. Row 1 is the first record."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from appliance.decks.columns import join_list
from appliance.decks.reader.headings import role_of
from appliance.decks.reader.report import Row, Unreadable
from appliance.text import one_line

RIGHT_MARK = re.compile(r"(is.?)?(correct|right)=(true|1)", re.IGNORECASE)
TEXT_KEYS = ("text", "answer", "option", "choice", "answerText", "label", "value")
MARKDOWN_FENCE = re.compile(r"^ *```(?:json)?|```\s*\Z", re.MULTILINE)
NOT_SPACE = re.compile(r"\S")
MOST_VALUES = 1_200_000  # all are in memory at once


def json_rows(file: TextIO) -> Iterator[Row]:
    try:
        records = list(_records(_load(file.read())))
    except json.JSONDecodeError as error:
        raise Unreadable(f"The file is not valid JSON. {_syntax_fault(error)}") from error
    except (ValueError, RecursionError) as error:
        raise Unreadable("The JSON has a number too long, or lists too deep, to read.") from error
    if not any(key for record in records for key in record):
        raise Unreadable('The JSON has no records, such as {"question": "…", "answer": "…"}.')
    headings = list(dict.fromkeys(key for record in records for key in _cells(record)))
    yield 0, list(map(_text, headings))
    for number, cells in enumerate(map(_cells, records), 1):
        yield number, [cells.get(key, "") for key in headings]


def _load(text: str) -> list[Any]:
    """Every value in the text, for some files have a record on each line."""
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise Unreadable("The JSON has too many values. Split it into smaller files.")
    text = MARKDOWN_FENCE.sub("", text)
    decoder = json.JSONDecoder(strict=False)  # a text may hold a tab or a line break
    values, place = [], 0
    while start := NOT_SPACE.search(text, place):
        value, place = decoder.raw_decode(text, start.start())
        values.append(value)
    return values


def _syntax_fault(error: json.JSONDecodeError) -> str:
    before = one_line(error.doc[max(error.pos - 40, 0) : error.pos + 1])
    place = f"line {error.lineno}, column {error.colno}"
    if not NOT_SPACE.search(error.doc, error.pos):
        return f"It stops too soon, at {place}: a closing bracket is missing."
    if before.endswith((",]", ",}", ", ]", ", }")) or "trailing comma" in error.msg:
        return f"At {place}, take out the comma before the closing bracket: {before}"
    advice = "look for a comment, or a missing comma, bracket or straight double quote"
    return f"At {place}, {advice}: {before}"


def _records(content: Any) -> Iterator[dict[str, Any]]:
    """However deep they lie. Each takes the fields of what it lies in, such as a round's topic."""
    if isinstance(content, list):
        for each in content:
            yield from [{"": each}] if _is_plain(each) else _records(each)
    elif isinstance(content, dict):
        if isinstance(content.get("rounds"), list):
            content = content | {"rounds": list(map(_as_round, content["rounds"]))}
        inner = [record for value in content.values() for record in _records(value)]
        is_wrapper = len(content) == 1 and any(len(record) > 1 for record in inner)
        if _has_question(content) or not (is_wrapper or any(map(_has_question, inner))):
            yield from (content, *filter(_has_question, inner))
        else:
            shared = {key: value for key, value in content.items() if _is_plain(value)}
            yield from (shared | record for record in inner if record.keys() != {""})


def _as_round(content: Any) -> Any:
    """A round's "name" or "title" becomes its cards' round column."""
    if not isinstance(content, dict):
        return content
    return {"round name" if key in ("name", "title") else key: content[key] for key in content}


def _is_plain(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _has_question(record: dict[str, Any]) -> bool:
    """A bare "text" may as well be a choice's, so it does not count."""
    keys = (key for key, value in record.items() if not isinstance(value, list) and _text(value))
    return any(key != "text" and (role_of(key) or ("",))[0] == "question" for key in keys)


def _cells(record: dict[str, Any]) -> dict[str, str]:
    cells = {}
    for key, value in record.items():
        if isinstance(value, dict) and "text" not in value:
            value = list(value.values())  # choices by letter
        if isinstance(value, list) and (right := list(filter(_is_marked_right, value))):
            cells["correct answer"] = _text(right)
            cells["wrong"] = _text([each for each in value if each not in right])
        elif isinstance(value, list) and role_of(key) == ("wrong", 0):
            cells["wrong"] = _text(value)  # which is split only at its bars
        else:
            cells[key] = _text(value)
    return cells


def _is_marked_right(choice: Any) -> bool:
    fields = choice.items() if isinstance(choice, dict) else ()
    return any(RIGHT_MARK.fullmatch(f"{key}={value}") for key, value in fields)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return join_list(map(_text, value))
    if isinstance(value, dict):
        value = next((value[key] for key in TEXT_KEYS if key in value), None)
    text = str(value) if value is not None and _is_plain(value) else ""
    return text.encode(errors="replace").decode()  # JSON can hold half of an emoji
