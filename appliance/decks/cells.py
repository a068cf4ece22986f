"""From a cell's text to a card's, and back.

An import tidies each cell. So an export puts an apostrophe, which means "this is text" in a
spreadsheet, before any cell that would be changed, refused or run as a formula.
"""

import re
from html import unescape

from markupsafe import Markup

from appliance.text import one_line

FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")
# What is taken for HTML. A tag that stands as a word ("What does <br> do?") is not.
MARKUP = re.compile(
    r"</(?:(?<=\S</)\w+|div|span|b|i|u)>|<\w+ [\w-]+=|\[sound:"
    r"|<(?<=[^\s\"'(]<)br ?/?>|<br ?/?> ?(?-i:[A-Z\d<])",
    re.IGNORECASE,
)
LINE_BREAK = re.compile(r"(?=</?(?:br|div|p|li|td|hr)\b)|\[sound:[^][]*\]", re.IGNORECASE)
ENTITY = re.compile(r"&(?:amp;)*(#?\w{1,32};)")  # some quizzes escape their text twice
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
WHOLE_FLOAT = re.compile(r"\d{3,}\.0")  # a year that has been through a column of floats
SPREADSHEET_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!)|#{4,}")
GARBLED = re.compile("\ufffd|â€|Ã[¡-¿]")
MEDIA = re.compile(r"<(?:img|audio|video) [^<>]*src=|^\s*\[sound:|\{\{c\d+::", re.IGNORECASE)


def tidy(cell: str) -> str:
    """One line of plain text, without HTML or characters that cannot be seen."""
    if MARKUP.search(cell):
        cell = re.sub("<(?![a-zA-Z/!])", "&lt;", cell.replace("<sup>", "^"))
        cell = Markup(LINE_BREAK.sub(" ", cell)).striptags()
    cell = ENTITY.sub(lambda match: unescape(f"&{match[1]}"), cell)
    cell = one_line(TERMINAL_COLOUR.sub("", cell))
    if WHOLE_FLOAT.fullmatch(cell):
        return cell.removesuffix(".0")
    if FORMULA.match(cell):
        return cell.removeprefix("'")
    return cell


def fault_in(text: str) -> str | None:
    """What shows that a text is not what its writer meant, if anything does."""
    if SPREADSHEET_ERROR.fullmatch(text):
        return f"is a spreadsheet error, {text}"
    if GARBLED.search(text):
        return "has a letter that could not be read; see --encoding"
    return None


def guard(text: str) -> str:
    """The cell that a spreadsheet shows as text, and that an import takes as it stands."""
    return f"'{text}" if _needs_guard(text) else text


def is_guarded(cell: str) -> bool:
    """Whether `guard` put the apostrophe that this cell starts with."""
    return cell.startswith("'") and _needs_guard(cell)


def _needs_guard(text: str) -> bool:
    """The same with any number of apostrophes in front, so taking one off is always right."""
    bare = text.lstrip("'")
    is_changed = tidy(bare) != bare or MARKUP.search(f"'{bare}")
    return bool(is_changed or FORMULA.match(bare) or MEDIA.search(bare) or fault_in(bare))
