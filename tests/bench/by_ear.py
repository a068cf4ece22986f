"""Presses and spoken seconds for each way to play on the box alone.

TRANSCRIPTS=FOLDER also writes out a whole game of each.
"""

import os
from pathlib import Path
from random import Random
from statistics import mean, median

from appliance.settings import Voice
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.sound.clips import espeak_clip, natural_clip, with_pauses
from appliance.sound.natural import models
from appliance.sound.process.mixer import Mixer
from appliance.sound.voice import as_pairs
from tests.support.box import Box
from tests.support.listener import Listener

GAMES = 4
NATURAL_LINES = 150  # rendering them all would take a quarter of an hour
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
        timed = list(with_pauses(as_pairs(speech.phrases)))
        return sum(self._length(text, slow) + pause for text, slow, pause in timed) - timed[-1][2]

    def _length(self, text, slow):
        if (text, slow) not in self.lengths:
            if self.renderer:
                self.renderer.store(self.cache, text, slow)
            clip = natural_clip if self.renderer else espeak_clip
            sound = clip(self.mixer, self.cache, text, slow)
            self.lengths[text, slow] = sound.get_length() if sound else 0
        return self.lengths[text, slow]


class Evening:
    """One game from its start, with a note of each prompt's presses and speech."""

    def __init__(self, game, seed, players=None, length="full", is_fussy=False):
        self.box = box = Box(seed=seed)
        box.act("box", "length", length)
        self.first = len(box.said)
        box.act("box", "start", game)
        if players:
            self.first = len(box.said)
            box.act("box", "players", players)
            box.act("box", "children", 0)
        self.listener = Listener(box, Random(seed), is_fussy=is_fussy)
        self.transcript = box.said[self.first :]
        self.rounds = {}  # by the number of the turn or card: its kind, presses and lines

    def play(self, name_of_round, is_over=lambda box: box.view()["winners"]):
        box, heard = self.box, self.first
        while not is_over(box):
            record = self.rounds.setdefault(name_of_round(box.table.game), [0, []])
            before, said = box.presses, len(box.said)
            record[1] += box.voice.speeches[heard:]
            heard = said
            self.listener.answer()
            record[0] += box.presses - before
            self.transcript += [f"    [{box.presses - before} pressed]", *box.said[said:]]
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


def presses_and_speech(folder):
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    mixer = Mixer()
    mixer.keep_open()
    espeak = Stopwatch(folder, mixer, natural=False)

    def played(game, name_of_round, *, is_over=None, **options):
        more = {"is_over": is_over} if is_over else {}
        return [Evening(game, n, **options).play(name_of_round, **more) for n in range(GAMES)]

    def summary(name, evenings, kind=None):
        if transcripts := os.environ.get("TRANSCRIPTS"):
            Path(transcripts, f"{name}.txt").write_text("\n".join(evenings[0].transcript))
        games = [one.figures(espeak, kind) for one in evenings]
        presses, seconds = zip(*(each for game in games for each in game), strict=True)
        rounds = median(map(len, games))
        return f"{mean(presses):.1f} presses, {mean(seconds):.1f} s of speech; {rounds} in a game"

    people, teams = played("people", turn, players=4), played("hollywood", card)
    fussy = played("people", turn, players=4, is_fussy=True)
    quick = played("people", turn, players=4, length="quick")
    reader = played(
        "people-reader", reading, is_over=lambda box: box.table.game.number > READER_QUESTIONS
    )
    solo = played("hollywood-solo", whole_card, players=4)
    figures = {
        "People, a turn at the bets offered": summary("people", people),
        "People, a turn at random bets": summary("people-random", fussy),
        "People, a turn of the 15-minute game": summary("people-quick", quick),
        "People on a printed board, a question": summary("people-reader", reader),
        "Quick quiz, a question": summary("quiz", played("quiz", question, players=4)),
        "Hollywood, a Single": summary("hollywood", teams, "single"),
        "Hollywood, a Double": summary("hollywood", teams, "double"),
        "Hollywood, a Speed Round": summary("hollywood", teams, "speed"),
        "Hollywood, the result of any card": summary("hollywood", teams, "result"),
        "Hollywood without teams, a card": summary("hollywood-solo", solo),
    }
    if models.why_not_live(choose_voice(Voice()).model) is None:
        natural = Stopwatch(folder, mixer, natural=True)
        lines = people[0].box.voice.speeches[-NATURAL_LINES:]
        stretch = sum(map(natural.seconds, lines)) / sum(map(espeak.seconds, lines))
        figures["The natural voice against espeak-ng"] = f"{stretch:.2f} times as long"
    return figures
