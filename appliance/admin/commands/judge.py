"""The answer judge, on its own."""

import sys

import click
import msgspec

from appliance.admin.output import say
from appliance.decks.languages import language_code
from appliance.errors import StarboxError
from appliance.games.people.judge import judge as judge_answer


class Case(msgspec.Struct):
    """One line of input."""

    answers: list[str]
    given: str
    question: str = ""
    wrong: list[str] = []
    language: str = ""


@click.command()
@click.pass_context
def judge(context: click.Context) -> None:
    """Judge typed answers: JSON lines in; right, wrong or unsure out, one a line.

    \b
    {"question": "Who?", "answers": ["Ada Lovelace"], "given": "lovelace"}

    A line may also give "wrong", a list of answers that are certainly wrong, and "language",
    a code such as "es". A line that cannot be read is reported and judged unsure, so that the
    lines stay in step.
    """
    has_failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            case = msgspec.json.decode(line.decode("utf-8-sig"), type=Case)
            language = language_code(case.language)
        except (msgspec.DecodeError, ValueError, RecursionError, StarboxError) as error:
            say(f"Line {number}: {error}", err=True)
            say("unsure")
            has_failed = True
        else:
            say(judge_answer(case.question, case.answers, case.given, case.wrong, language))
    context.exit(1 if has_failed else 0)
