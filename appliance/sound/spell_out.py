"""Puts into words what a voice engine would misread: blanks, sums, years and numerals."""

import re
import unicodedata

from roman import fromRoman

from appliance.sound.spell_amounts import ordinal, spell_amounts

NUMERAL = r"(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXL])"
RULERS = r"(?:King|Queen|Pope|Prince|Emperor|Empress|Sultan|Tsar|Pharaoh) (?:[A-Z][\w-]+ )+"
# A numeral after one of these is an ordinal, with or without a title before it.
REGNAL_NAMES = """
    Abdullah Albert Alexander Alfonso Amenhotep Baldwin Benedict Boniface Carlos Casimir Catherine
    Charles Christian Clement Cleopatra Constantine Darius Edward Elizabeth Felipe Ferdinand Francis
    Frederick Frederik George Gregory Gustav Haakon Harald Harold Hassan Henri Henry Innocent
    Isabella Ivan James John Joseph Julius Justinian Leo Leopold Louis Ludwig Margrethe Mary
    Maximilian Mehmed Menelik Mohammed Moctezuma Napoleon Nebuchadnezzar Nicholas Otto Paul Pedro
    Peter Philip Pius Ptolemy Rainier Rama Ramesses Ramses Richard Robert Sixtus Suleiman Thutmose
    Urban Wilhelm Willem William Xerxes
"""
REGNAL = rf"\b({RULERS}|(?:{'|'.join(REGNAL_NAMES.split())}) )({NUMERAL})\b(?!'[a-rt-z])"
COUNTED = ("Part", "Episode", "War", "Bowl", "Rocky", "Chapter", "Volume", "Act", "Book")
# The engines would say "80s" as "eighty z".
TENS = "hundreds tens twenties thirties forties fifties sixties seventies eighties nineties"
DECADES = {f"{digit}0": word for digit, word in enumerate(TENS.split())}
SHOUTED = r"\b(?:SONG|TUBE|SCREEN|PAGES|JOCKS|CHATTER)\b"
OPERATORS = {
    **dict.fromkeys("*x×·", "times"),
    **dict.fromkeys("-−–", "minus"),
    **dict.fromkeys("/÷", "divided by"),
    "^": "to the power of",
    "<": "is less than",
    ">": "is greater than",
}
OPERATOR = rf"(?<=[\d)²³])( ?)([{re.escape(''.join(OPERATORS))}]) ?(?=[(√]?-?\d)"
ASKS_FOR_A_SUM = r"(?i)=|\b(?:what is|what's|calculate|solve|how much is|work out) [(\d-]"
SYMBOLS = {
    "&": "and",
    "$": "dollar",
    "+": "plus",
    "=": "equals",
    "×": "times",
    "÷": "divided by",
    "−": "minus",
    "²": "squared",
    "³": "cubed",
    "√": "the square root of",
}
# An engine takes a full stop for the end of a sentence, and pauses.
TITLES = {
    "Dr": "Doctor", "Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Prof": "Professor",
    "Rev": "Reverend", "Gov": "Governor", "Sen": "Senator", "Pres": "President",
    "Pvt": "Private", "Cpl": "Corporal", "Sgt": "Sergeant", "Lt": "Lieutenant", "Capt": "Captain",
    "Maj": "Major", "Col": "Colonel", "Adm": "Admiral", "Mt": "Mount", "Ft": "Fort", "St": "Saint",
}  # fmt: skip
# With no stop, only one that has no vowel is surely a title: "Sgt Pepper", but not "Col Needham".
TITLE = rf"\b(?=\w+\.|[^aeiouA ]+ )({'|'.join(TITLES)})\.?(?= [A-Z])"
AFTER_A_NAME = {"Jr": "Junior", "Sr": "Senior"}
STREETS = {"St": "Street", "Rd": "Road", "Ave": "Avenue", "Blvd": "Boulevard"}
STREET = rf"\b([A-Z][\w']+|\d+(?:st|nd|rd|th)) ({'|'.join(STREETS)})\b(?:\.(?!$))?(?!-|\.? [A-Z])"
# A word with two sounds, a spelling for the rarer one, and words that show it is meant.
HOMOGRAPHS = (
    (
        "lead",
        "led",
        r"metals?|elements?|Pb|symbol|pencils?|pipes?|paint|poison\w*|detector|^lead.?$",
    ),
    ("bass", "bas", r"fish\w*|sea|lake|river|trout|striped"),
    ("sow", "sau", r"pigs?|piglets?|boar|^sow.?$"),
)
UNSAID = r'[\[\]<>"“”_*|\\{}\x00-\x1f\ud800-\udfff]'


def spell_out(text: str) -> str:
    """For English. The result is as `without_markup` leaves it."""
    text = unicodedata.normalize("NFC", text).replace("’", "'")
    text = re.sub("[Ⅰ-ⅿ]", lambda match: unicodedata.normalize("NFKC", match[0]).upper(), text)
    if re.fullmatch(r"[A-Z]", text):
        return f"{text}."  # the letter, and not the article
    text = re.sub(SHOUTED, lambda match: match[0].capitalize(), text)
    text = re.sub(r"_(?: ?_)+|(?<!\w)_(?!\w)", " blank ", text)
    text = _numerals(_years(_sums(spell_amounts(_abbreviations(text)))))
    text = _homographs(_notes(text))
    text = re.sub(r"(?<=\w)\*(?=\w)", "", text)  # M*A*S*H
    for symbol, words in SYMBOLS.items():
        text = text.replace(symbol, f" {words} ")
    return without_markup(text)


def without_markup(text: str) -> str:
    """With no square brackets, between which both engines would expect phonemes."""
    text = re.sub(UNSAID, " ", text)
    return re.sub(r" (?=[,.?!;:](?: |$))", "", " ".join(text.split()))


def _homographs(text: str) -> str:
    for word, sound, signs in HOMOGRAPHS:
        if re.search(rf"(?i)\b(?:{signs})(?!\w)", text):
            text = re.sub(rf"(?i)\b{word}\b(?! (?:singer|guitar|role|vocal|actor))", sound, text)
    return text


def _notes(text: str) -> str:
    text = re.sub(r"\b([A-G])#", r"\1 sharp", text)
    return re.sub(r"\b([A-G])b(?= (?:major|minor))", r"\1 flat", text)


def _abbreviations(text: str) -> str:
    text = re.sub(STREET, lambda match: f"{match[1]} {STREETS[match[2]]}", text)
    text = re.sub(TITLE, lambda match: TITLES[match[1]], text)
    after_a_name = rf"\b({'|'.join(AFTER_A_NAME)})\b(?:\.(?!$))?"
    text = re.sub(after_a_name, lambda match: AFTER_A_NAME[match[1]], text)
    text = re.sub(r"(?<= )(?:vs\.?|v\.)(?= )", "versus", text)
    return re.sub(r"(?:#|\bNo\. ?)(?=\d)", "number ", text)


def _sums(text: str) -> str:
    is_sum = re.search(ASKS_FOR_A_SUM, text) is not None

    def operator(match: re.Match[str]) -> str:
        is_spaced, symbol = match.groups()
        if is_spaced or is_sum or symbol in "*×·−÷^":
            return f" {OPERATORS[symbol]} "
        if symbol == "x":
            return " by "
        return match[0]

    text = re.sub(r"(?<![\d/])(\d)/(\d|10)(?![\d/])", r"\1 over \2", text)
    if not is_sum:
        text = re.sub(r"\b((?:1\d|20)\d\d) ?[-–] ?(?=(?:\d\d){1,2}\b)", r"\1 to ", text)  # years
        text = re.sub(r"(?<![\d-])(\d{1,3})[-–](\d{1,3})(?![\d-])", r"\1 to \2", text)  # a score
    return re.sub(OPERATOR, operator, text)


def _years(text: str) -> str:
    text = re.sub(
        r"(?<![\d,.])\b(1[1-9]|20)(\d\d)(s?)\b(?![,.]\d| dollar| pound| euro)", _year, text
    )
    return re.sub(r"'?\b([2-9]0)s\b", lambda match: DECADES[match[1]], text)


def _numerals(text: str) -> str:
    text = re.sub(REGNAL, _regnal, text)
    return re.sub(rf"\b([A-Z][\w']*:? )({NUMERAL})\b(?![.'-]\w)", _sequel, text)


def _year(match: re.Match[str]) -> str:
    century, rest, plural = match.groups()
    if century == "20" and rest < "10":
        return "two thousands" if plural else match[0]  # "two thousand and one" is right as it is
    if plural:
        return f"{century} {DECADES.get(rest, int(rest))}"
    if rest == "00":
        return f"{century} hundred"
    if rest < "10":
        return f"{century} oh {int(rest)}"
    return f"{century} {rest}"


def _regnal(match: re.Match[str]) -> str:
    return f"{match[1]}the {ordinal(fromRoman(match[2]))}"


def _sequel(match: re.Match[str]) -> str:
    """A lone letter is mostly a letter, as in Malcolm X, unless the word before it is counted."""
    if len(match[2]) > 1 or match[1].strip() in COUNTED:
        return f"{match[1]}{fromRoman(match[2])}"
    return match[0]
