"""A line as both engines should be given it.

`python -m appliance.sound.pronounce` prints the phonemes of each line of its standard input.
"""

import re

from appliance.sound.lexicon import shipped_lexicon
from appliance.sound.spell_out import spell_out, without_markup


def pronounce(line: str, language: str = "") -> str:
    """Plain words, with the lexicon's IPA in [[double brackets]].

    Another language is left to its own voice, which knows its numbers. A blank is a pause.
    """
    if language:
        return without_markup(re.sub(r"_(?: ?_)+", "…", line))
    return shipped_lexicon().apply(spell_out(line))


if __name__ == "__main__":
    import sys

    from appliance.sound import espeak

    for written in sys.stdin.read().splitlines():
        print(written, espeak.transcribe(pronounce(written)), sep="\t")
