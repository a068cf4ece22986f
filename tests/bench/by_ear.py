"""Presses and spoken seconds for each way to play on the box alone.

TRANSCRIPTS=FOLDER also writes out a whole game of each.
"""

import os
from pathlib import Path
from random import Random
from statistics import mean, median

from appliance.decks.shipped import shipped_decks
from appliance.settings import Voice
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.sound.clips import espeak_clip, natural_clip, with_pauses
from appliance.sound.natural import models
from appliance.sound.process.mixer import Mixer
from appliance.speech.phrases import built_in_phrases
from tests.support.box import Box
from tests.support.listener import Listener, choose

GAMES = 4
COUNTED_GAMES = 40  # presses and words cost nothing to count, and speech must be rendered
READER_QUESTIONS = 30


class Stopwatch:
    """Times lines as the box plays them at the default pace, with the pauses inside each."""

    def __init__(self, folder, mixer, natural):
        self.mixer = mixer
        self.cache = PhraseCache(folder, choose_voice(Voice(natural=natural)))
        self.renderer = None
        if natural:
            from appliance.sound.natural.engine import Renderer

            self.renderer = Renderer(models.fetch(self.cache.voice.model))
        self.lengths = {}

    def seconds(self, speech):
        timed = list(with_pauses(speech.phrases))
        return sum(self._length(phrase) + pause for phrase, pause in timed) - timed[-1][1]

    def _length(self, phrase):
        if phrase not in self.lengths:
            if self.renderer:
                self.renderer.store(self.cache, phrase)
            clip = natural_clip if self.renderer else espeak_clip
            sound = clip(self.mixer, self.cache, phrase)
            self.lengths[phrase] = sound.get_length() if sound else 0
        return self.lengths[phrase]


class Evening:
    """One game from its start, with a note of each prompt's presses and speech."""

    def __init__(self, game, seed, players=None, *, has_learnt=False, **options):
        self.box = box = Box(seed=seed)
        if has_learnt:
            box.panel.outputs.repeats.is_still_needed = lambda lesson, times=0: False
        for name, value in options.items():
            box.act("box", name, value)
        first = len(box.said)
        box.act("box", "start", game)
        if players:
            box.act("box", "players", players)
        if "children" in box.offers():
            box.act("box", "children", 0)
        self.listener = Listener(box, Random(seed))
        self.transcript = box.said[first:]
        self.rounds = {}  # by the number of the turn or card: its kind, presses and lines

    def play(self, name_of_round, is_over=lambda box: box.view()["is_over"]):
        box, heard = self.box, len(self.box.said) - 1  # a turn begins at its prompt
        while not is_over(box):
            record = self.rounds.setdefault(name_of_round(box.table.game), [0, []])
            before, said = box.presses, len(box.said)
            record[1] += box.voice.speeches[heard:]
            heard = said
            self.listener.answer()
            record[0] += box.presses - before
            self.transcript += [f"    [{box.presses - before} pressed]", *box.said[said:]]
        ending = self.rounds.setdefault(name_of_round(box.table.game), [0, []])
        ending[1] += box.voice.speeches[heard:]
        box.close()
        return self

    def figures(self, stopwatch, kind=None):
        """Presses and seconds, for each round of this kind."""
        return [
            (presses, sum(map(stopwatch.seconds, lines)))
            for (_, its_kind), (presses, lines) in self.rounds.items()
            if kind in (None, its_kind)
        ]


def turn(game):
    return game.turn.number, "turn"


def card(game):
    if game.round.phase == "result":
        return game.round.number, "result"
    return game.round.number, game.round.kind


def whole_card(game):
    return game.round.number, "card"


def question(game):
    return game.number, "question"


def reading(game):
    return game.number if game.phase == "question" else game.number + 1, "question"


def presses_to_first_question():
    """From the lobby, by the buttons: People for four, with a child among them."""
    box = Box(decks=shipped_decks())
    choose(box, "^People$", "^4$")
    while "pick" not in box.offers():
        box.press("star")
    assert "Children's questions for Red." in box.said
    box.close()
    return box.presses


def share_of_card_words(evenings):
    """Every phrase that is not one of the box's own is a question, a choice or an answer."""
    built_in = set(built_in_phrases())
    lines = [line for one in evenings for _, lines in one.rounds.values() for line in lines]
    phrases = [phrase for line in lines for phrase in line.phrases]
    of_cards = sum(len(phrase.text.split()) for phrase in phrases if phrase not in built_in)
    return of_cards / sum(len(phrase.text.split()) for phrase in phrases)


def presses_and_speech(folder):
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    mixer = Mixer()
    mixer.keep_open()
    espeak = Stopwatch(folder, mixer, natural=False)

    def played(game, name_of_round, *, games=GAMES, is_over=None, **options):
        more = {"is_over": is_over} if is_over else {}
        return [Evening(game, n, **options).play(name_of_round, **more) for n in range(games)]

    def summary(name, evenings, kind=None, stopwatch=espeak):
        if transcripts := os.environ.get("TRANSCRIPTS"):
            Path(transcripts, f"{name}.txt").write_text("\n".join(evenings[0].transcript))
        games = [one.figures(stopwatch, kind) for one in evenings]
        presses, seconds = zip(*(each for game in games for each in game), strict=True)
        rounds = median(map(len, games))
        return f"{mean(presses):.1f} presses, {mean(seconds):.1f} s of speech; {rounds} in a game"

    learnt = played("people", turn, games=COUNTED_GAMES, players=4, has_learnt=True)
    presses = mean(presses for one in learnt for presses, _ in one.rounds.values())
    figures = {
        "People, the lessons over: presses in a turn": f"{presses:.2f}",
        "People, the lessons over: words from the card": f"{share_of_card_words(learnt):.0%}",
        "People, the lessons over: a turn": summary("people-learnt", learnt[:GAMES]),
        "People with a child: presses to the first question": presses_to_first_question(),
    }
    if models.why_not_live(choose_voice(Voice()).model) is None:
        natural = Stopwatch(folder, mixer, natural=True)
        timed = summary("people-learnt", learnt[:GAMES], stopwatch=natural)
        figures["People, the lessons over: a turn, natural voice"] = timed

    teams = played("hollywood", card)
    written = played("people", turn, players=4, answers="written")
    reader = played(
        "people-reader", reading, is_over=lambda box: box.table.game.number > READER_QUESTIONS
    )
    solo = played("hollywood-solo", whole_card, players=4)
    return figures | {
        "People, a turn": summary("people", played("people", turn, players=4)),
        "People in writing, a turn": summary("people-written", written),
        "People on a printed board, a question": summary("people-reader", reader),
        "Quick quiz, a question": summary("quiz", played("quiz", question, players=4)),
        "Hollywood, a Single": summary("hollywood", teams, "single"),
        "Hollywood, a Double": summary("hollywood", teams, "double"),
        "Hollywood, a Speed Round": summary("hollywood", teams, "speed"),
        "Hollywood, the result of any card": summary("hollywood", teams, "result"),
        "Hollywood without teams, a card": summary("hollywood-solo", solo),
    }
