"""What people call their columns."""

import re
import unicodedata
from functools import lru_cache

# Each role's headings. Where a sheet has two for one role, the earlier group wins.
HEADINGS = {
    "question": ("question, questions, question text, trivia question, quiz question, question 1",
                 "clue, clues, prompt, prompts, prompt 1, q, front, term, query, trivia, mcq, "
                 "frage, pregunta, domanda, pergunta, vraag, pytanie", "text"),
    "answer": ("correct answer, correct answers, right answer, correct response, answer correct",
               "correct, correct option, correct choice, correct letter, correct index, right, "
               "correct answer number, correct answer index, correct option index, answer key, "
               "answer index, correct answer key, respuesta correcta, richtige antwort, "
               "bonne reponse, reponse correcte, risposta corretta, resposta correta, "
               "poprawna odpowiedz, richtig, correcta, correta, gabarito",
               "answer, answers, answer text, solution, response, antwort, respuesta, reponse, "
               "risposta, resposta, antwoord, odpowiedz, svar, losung, respuestas, respostas",
               "a, ans, key, definition"),
    "accept": ("accept, also accept, accepted, accepted answers, acceptable answers, aliases, "
               "alternate answers, alternative answers, alternate answer, alternative answer, "
               "alternatives, alternates",),
    "question2": ("question 2, second question, bonus question, prompt 2",),
    "answer2": ("second answer, bonus answer",),
    "category": ("category, categories, catagory, catergory, category name, categoria, kategorie",
                 "topic, subject, theme, genre, cat, tema, thema, kategoria, kategori, categorie"),
    "round": ("round name, round title", "round, round number, section, runde, ronda, rodada"),
    "era": ("era, decade",),
    "difficulty": ("difficulty, difficulty level", "level"),
    "choices": ("choices, options, answer choices, answer options, possible answers",),
    "picture": ("image, image link, image url, picture, photo, img, question image, audio, video",),
    "examples": ("examples, example",),
    **{f"{role}2": (f"{role} 2",) for role in ("accept", "examples", "rule")},
    **{role: (role,) for role in ("kind", "back", "rule", "say", "heading", "writer")},
}  # fmt: skip
ROLES = {
    heading: (role, rank)
    for role, groups in HEADINGS.items()
    for rank, group in enumerate(groups)
    for heading in group.split(", ")
}
# Headings that could as well be the answer on a card.
EVERYDAY_WORDS = re.compile(
    r"\w|clues?|front|back|term|text|trivia|right|correct|key|solution|cat|kind|say|rule|level"
    r"|era|decade|round|picture|photo|video|audio|image|writer|wrong|false|decoy|\w \d"
)
CHOICE = re.compile(
    r"(?:answer|ans|op[tcz]ione?|opcao|opcja|opt|choice|choix|response|alternativa|antwort"
    r"|antwoord|reponse|respuesta|resposta|risposta|odpowiedz|odp|a) ([1-9]|[a-h])|([b-h])"
)
WRONG = re.compile(r"(incorrect|wrong|false|distractor|decoy)s?( (answer|option|choice)s?)?( \w)?")
LONGEST_HEADING = 120


def plain_heading(heading: str) -> str:
    """Less its case, its punctuation and its advice, as in "Question - max 120 characters"."""
    heading = re.split(r"\s[-–—]\s|\(|\[|\n", heading.strip())[0].replace("#", " number ")
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)", " ", heading)
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced))
    return " ".join(re.findall(r"[^\W_]+", unaccented.casefold()))


def is_everyday_word(heading: str) -> bool:
    """Whether this known heading is too common a word to prove that its row is a header."""
    return bool(EVERYDAY_WORDS.fullmatch(plain_heading(heading)))


@lru_cache(maxsize=256)  # JSON names its columns again in every record
def role_of(heading: str) -> tuple[str, int] | None:
    """A role and a rank; for one of several choices, "choice" and its place among them."""
    if len(heading) > LONGEST_HEADING:
        return None
    plain = re.sub("^(?:(?:what is|enter|write|type) )?(?:the|your) ", "", plain_heading(heading))
    if plain in ROLES:
        return ROLES[plain]
    if WRONG.fullmatch(plain):
        return ("wrong", 0)
    if choice := CHOICE.fullmatch(plain):
        place = choice[1] or choice[2]
        return ("choice", int(place) - 1 if place.isdigit() else ord(place) - ord("a"))
    return None
