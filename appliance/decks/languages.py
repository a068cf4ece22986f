"""The languages that a card may be in. A card in English has the code ""."""

import re

from appliance.errors import StarboxError

# Each code is also the name of an espeak-ng voice.
LANGUAGES = {
    "af": "Afrikaans", "ar": "Arabic", "bg": "Bulgarian", "bn": "Bengali", "bs": "Bosnian",
    "ca": "Catalan", "cs": "Czech", "cy": "Welsh", "da": "Danish", "de": "German", "el": "Greek",
    "eo": "Esperanto", "es": "Spanish", "es-419": "Spanish (Latin America)", "et": "Estonian",
    "eu": "Basque", "fa": "Persian", "fi": "Finnish", "fr": "French", "ga": "Irish",
    "gd": "Scottish Gaelic", "gu": "Gujarati", "he": "Hebrew", "hi": "Hindi", "hr": "Croatian",
    "hu": "Hungarian", "hy": "Armenian", "id": "Indonesian", "is": "Icelandic", "it": "Italian",
    "ja": "Japanese", "ka": "Georgian", "kk": "Kazakh", "kn": "Kannada", "ko": "Korean",
    "la": "Latin", "lt": "Lithuanian", "lv": "Latvian", "mi": "Maori", "mk": "Macedonian",
    "ml": "Malayalam", "mr": "Marathi", "ms": "Malay", "mt": "Maltese", "nb": "Norwegian",
    "ne": "Nepali", "nl": "Dutch", "pa": "Punjabi", "pl": "Polish", "pt": "Portuguese",
    "pt-br": "Portuguese (Brazil)", "ro": "Romanian", "ru": "Russian", "sk": "Slovak",
    "sl": "Slovenian", "sq": "Albanian", "sr": "Serbian", "sv": "Swedish", "sw": "Swahili",
    "ta": "Tamil", "te": "Telugu", "th": "Thai", "tr": "Turkish", "uk": "Ukrainian", "ur": "Urdu",
    "vi": "Vietnamese", "zh": "Chinese (Mandarin)",
}  # fmt: skip
OTHER_NAMES = {"": "", "en": "", "english": "", "no": "nb", "cmn": "zh"}
CODES = {
    **{code: code for code in LANGUAGES},
    **{name.lower(): code for code, name in LANGUAGES.items()},
    **OTHER_NAMES,
}


def find_language(written: str) -> str | None:
    """The code for "es", "es_MX" or "Spanish". A region that has no voice is left off."""
    written = written.strip().lower().replace("_", "-")
    return CODES.get(written, CODES.get(re.sub(r"(?<=.)-.*", "", written)))


def language_code(written: str) -> str:
    """As `find_language`, but raises StarboxError for one that is not known."""
    code = find_language(written)
    if code is None:
        known = ", ".join(sorted(["en", *LANGUAGES]))
        raise StarboxError(f"“{written[:40]}” is not a language that the box speaks. Use: {known}.")
    return code
