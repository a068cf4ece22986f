"""The lines that tell a phone how to reach the box: its address and its own Wi-Fi."""

from appliance.speech.english.owner import LETTER_WORDS
from appliance.speech.line import joined, line, unwritten

# With letters and digits, these are all that a deploy allows in the hotspot's password.
MARKS = {
    " ": "spelling.space",
    "-": "spelling.hyphen",
    "_": "spelling.underscore",
    ".": "spelling.full_stop",
}


def spoken_hotspot(name: str, password: str) -> str:
    """The password is for those who can hear the box, so no caption or log has it."""
    spelt = unwritten(line("hotspot.password"), *map(_spelt, password))
    return joined(line("hotspot.name", name=name), spelt)


def _spelt(character: str) -> str:
    if word := LETTER_WORDS.get(character.lower()):
        capital = line("spelling.capital") if character.isupper() else ""
        return joined(capital, line("spelling.word", letter_word=word))
    if character in MARKS:
        return line(MARKS[character])
    return line("spelling.digit", few=character)


def spoken_address(address: str) -> str:
    """The page's address, as one would type it."""
    host, _, port = address.removeprefix("http://").rstrip("/").partition(":")
    words: list[str] = [line("address.open")]
    for index, part in enumerate(host.split(".")):
        if index:
            words.append(line("address.dot"))
        is_number = part.isdecimal()
        words.append(line("address.number", byte=part) if is_number else line("name", name=part))
    if port:
        words += [line("address.colon"), *(line("number", count=digit) for digit in port)]
    return joined(*words)
