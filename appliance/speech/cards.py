"""The lines that read out a card."""

from collections.abc import Sequence
from string import ascii_uppercase, digits
from unicodedata import normalize

from appliance.decks.card import Card, HollywoodCard, PeopleCard
from appliance.speech.line import JOINED, Line, Respelt, joined, line


def card_text(card: Card, text: str) -> Line:
    """A question or an example from this card."""
    return line("card.text", text=_respelt(card, text))


def question_to_pick(card: Card, text: str) -> Line:
    """It is said whole, but written without its stop, to stand in another sentence."""
    said = _respelt(card, text).said
    return line("card.text", text=Respelt(text.rstrip(".?!"), said, card.language))


def heading(card: PeopleCard) -> str:
    """The card's round, which is in its language; or else its category, which is ours."""
    return _respelt(card, card.heading) if card.heading else card.category


def question(card: PeopleCard, part: int) -> Line:
    """One part's question, by its index."""
    text = _respelt(card, card.parts[part].question)
    return line("card.part_two", text=text) if part else line("card.text", text=text)


def questions(card: PeopleCard) -> Line:
    return joined(*(question(card, part) for part in range(len(card.parts))))


def answers(card: PeopleCard, line_id: str = "card.answer") -> Line:
    first, *more = (_as_answer(card, part.answer) for part in card.parts)
    second = (line("card.answer_two", answer=answer) for answer in more)
    return joined(line(line_id, answer=first), *second)


def verdict(card: PeopleCard, parts_right: int) -> Line:
    """The answers, as a reply to the one player who has picked."""
    if len(card.parts) > 1:
        first, second = (_as_answer(card, part.answer) for part in card.parts)
        return joined(
            line(f"card.parts_right.{parts_right}"),
            line("card.first_answer", answer=first),
            line("card.and_answer", answer=second),
        )
    answer = _as_answer(card, card.parts[0].answer)
    return line("card.right" if parts_right else "card.wrong", answer=answer)


def choice(card: PeopleCard, text: str) -> Line:
    """A wrong one is said just as the answer is, so that the voice gives nothing away."""
    return line("card.choice", answer=_as_answer(card, text))


def choices(card: PeopleCard, texts: Sequence[str]) -> Line:
    *first, last = texts
    lines = (line("card.listed_choice", answer=_as_answer(card, text)) for text in first)
    return joined(*lines, line("card.last_choice", answer=_as_answer(card, last)))


def recap(card: PeopleCard, *, with_answers: bool) -> Line:
    return joined(questions(card), answers(card) if with_answers else "")


def spelling(card: PeopleCard) -> Line:
    """The answers letter by letter, with a pause after each word."""
    lines = []
    for word in " ".join(part.answer for part in card.parts).split():
        for character in normalize("NFKD", word).upper():
            if character in ascii_uppercase:
                lines.append(line("letter.spelt", letter=character))
            elif character in digits:
                lines.append(line("number", count=character))
        lines.append(line("spelling.next_word"))
    return joined(*lines[:-1])


def card_lines(card: Card) -> list[Line]:
    """All of a card that the box may read out."""
    if isinstance(card, HollywoodCard):
        texts = (text for prompt in card.prompts for text in (prompt.question, *prompt.examples))
        return [card_text(card, text) for text in texts]
    wrong = (choice(card, text) for part in card.parts for text in part.wrong)
    rounds = [card_text(card, card.heading)] if card.heading else []
    return [questions(card), answers(card), *wrong, *rounds]


def _as_answer(card: PeopleCard, text: str) -> Respelt:
    if text == card.parts[0].answer and card.say and "=" not in card.say:
        return Respelt(text.rstrip("."), card.say, card.language)
    return _respelt(card, text.rstrip("."))


def up_to_last_card_text(words: str) -> str:
    """As much of a line as must be said for its card to be heard; all of a plain string."""
    if not isinstance(words, Line) or words.id.startswith("card."):
        return words
    parts = list(words.arguments["parts"]) if words.id == JOINED else []
    while parts and not up_to_last_card_text(parts[-1]):
        parts.pop()
    return joined(*parts)


def _respelt(card: Card, text: str) -> Respelt:
    said = text
    for pair in card.say.split("|"):
        written, _, spoken = pair.partition("=")
        if written.strip() and spoken.strip():
            said = said.replace(written.strip(), spoken.strip())
    return Respelt(text, said, card.language)
