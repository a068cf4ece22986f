"""The whole box on mock pins and a pretend clock, with a speaker and a voice that take notes."""

from functools import partial

import msgspec

from appliance.decks.card import CATEGORIES, Deck, HollywoodCard, Part, PeopleCard, Prompt
from appliance.decks.shipped import shipped_deck
from appliance.games.action import BOX
from appliance.hardware.buttons import ButtonInputs
from appliance.hardware.lamps import LampOutputs
from appliance.hardware.pins import mock_pins
from appliance.host.menu_commands import BoxServices
from appliance.host.outputs import Outputs
from appliance.host.panel import FrontPanel
from appliance.settings import Settings, fitted
from appliance.table.commands import Act, Claim, Join
from appliance.table.loop import Loop
from appliance.table.saved import Saved

ADDRESS = "http://192.0.2.7:8080/"


def hollywood_card(kind="single", back=1, rules=()):
    first = Prompt("Name films about boats.", ("Jaws", "Titanic"), tuple(rules))
    second = Prompt("Name films about trains.", ("The General",))
    return HollywoodCard(kind, back, (first,) if kind == "single" else (first, second))


def people_cards(parts=1):
    both = (
        Part("Who wrote the notes?", "Ada Lovelace"),
        Part("On whose engine?", "Charles Babbage"),
    )
    return tuple(PeopleCard(category, both[:parts]) for category in CATEGORIES)


class NotingSpeaker:
    def __init__(self):
        self.tune = None  # its length, and when it ends
        self.tunes, self.jingles = [], []
        self.ignored = 0  # presses that got the soft sound
        self.volume = None

    def prepare(self, windows):
        self.prepared = windows

    def play_tune(self, seconds, ends_at):
        self.tune = (seconds, ends_at)
        self.tunes.append(seconds)

    def stop_tune(self):
        self.tune = None

    def play_jingle(self, name):
        self.jingles.append(name)

    def play_ignored(self):
        self.ignored += 1

    def set_volume(self, percent):
        self.volume = percent


class NotingVoice:
    def __init__(self, speaker, settings):
        self.can_speak = settings.enabled
        self.words_a_minute = settings.words_a_minute
        self.said, self.over_tune, self.prepared = [], [], []
        self.speeches, self.phrases = [], []
        self.last_begun = None
        self.hushes = 0
        self.numbered = {}  # each line's text, by its number
        self.dropped = []
        self._speaker = speaker

    def seconds_for(self, speech):
        return speech.seconds(self.words_a_minute)

    def say(self, speech, number, *, at_once=False):
        self.numbered[number] = speech.text
        self.said.append(speech.text)
        self.speeches.append(speech)
        self.phrases += speech.phrases
        if self._speaker.tune:
            self.over_tune.append(speech.text)

    def queue_jingle(self, name, number):
        self._speaker.jingles.append(name)

    def drop(self, numbers):
        self.dropped += [self.numbered[each] for each in numbers if each in self.numbered]

    def prepare(self, phrases):
        self.prepared = list(phrases)

    def hush(self):
        self.hushes += 1


class Box:
    def __init__(self, settings=None, saved=None, decks=None, seed=1, now=1000.0, hotspot=None):
        self.settings = settings = settings or Settings()
        self.now = now
        self.saved = saved or Saved()
        self.is_powered = True
        self.presses = 0
        decks = decks or [shipped_deck()]
        self.loop = loop = Loop(self._reread(), decks, settings.timer, seed, self._save, self.clock)
        self.pins = mock_pins()
        self.lamps = LampOutputs(fitted(settings.lamps), self.pins)
        self.speaker = NotingSpeaker()
        self.voice = NotingVoice(self.speaker, settings.voice)
        outputs = Outputs(
            self.speaker, self.voice, self.lamps, loop.feed.latest, settings.box.dim_seconds
        )
        services = BoxServices(
            loop.perform,
            loop.likely_cards,
            lambda: ADDRESS,
            partial(setattr, self, "is_powered", False),
            hotspot,
        )
        pins = fitted(settings.buttons)
        self.panel = FrontPanel(
            outputs, services, pins, lambda: loop.timing, partial(loop.report, "buttons")
        )
        self.buttons = ButtonInputs(
            pins, self.pins, lambda *edge: loop.post(partial(self.panel.edge, *edge))
        )
        self.panel.begin([], self.now)
        loop.front = self.panel

    def clock(self):
        return self.now

    def close(self):
        self.buttons.close()
        self.lamps.close()

    def _save(self, change, done):
        self.saved.absorb(change)
        done()

    def _reread(self):
        """As the store would give it back: through JSON."""
        return msgspec.json.decode(msgspec.json.encode(self.saved), type=Saved)

    # Time and buttons

    def settle(self):
        while self.loop.turn(wait_until=self.now):
            pass

    def wait(self, seconds):
        """Lamp frames and holds fall due on the way, as they would for a running loop."""
        until = self.now + seconds
        self.settle()
        while (due := max(self.loop.wake_at(), self.now + 0.001)) < until:
            self.now = due
            self.settle()
        self.now = until
        self.settle()

    def run_out(self):
        """Let the tune end, and the fanfare after it."""
        self.wait(self.seconds_left + 2)

    def listen(self):
        """Wait until the box's question has been put."""
        if not self.table.tune_is_playing:
            self.wait(max(0, self.panel.heard_at() - self.now))

    def press(self, button, hold=0.05):
        """As a table does that lets the box finish."""
        self.listen()
        self.slap(button, hold)

    def slap(self, button, hold=0.05):
        """At once, whatever the box is saying."""
        self.presses += 1
        self.buttons.drive(button, down=True)
        self.wait(hold)
        self.buttons.drive(button, down=False)
        self.wait(0.05)

    def lamp(self, name):
        return self.lamps.levels()[name]

    def lit(self):
        return {name for name, level in self.lamps.levels().items() if level == 1}

    # Phones

    def submit(self, command, receipt=None):
        reply = self.loop.submit(command, receipt)
        self.settle()
        reply.result(0)

    def join(self, *names):
        for name in names:
            self.submit(Join(name, name))

    def claim(self, phone, name):
        self.submit(Claim(phone, name))

    def act(self, phone, action, value=None, step=None, **more):
        self.submit(Act(phone, action, value, step, **more))

    def view(self, phone=""):
        if self.loop.hear(phone):
            self.settle()
        return msgspec.to_builtins(self.loop.feed.latest.view(phone, self.now), enc_hook=str)

    def offers(self, phone=BOX):
        """Each action offered, with its options' values."""
        actions = self.loop.feed.latest.actions(phone)
        return {action.name: [option.value for option in action.options] for action in actions}

    def action(self, phone, name):
        return next(each for each in self.view(phone)["actions"] if each["action"] == name)

    def agree(self, phone):
        self.act(phone, "agree", self.offers(phone)["agree"][0])

    # The table

    def stack(self, *cards):
        """From now on, deal only these."""
        people = tuple(card for card in cards if isinstance(card, PeopleCard))
        hollywood = tuple(card for card in cards if isinstance(card, HollywoodCard))
        self.loop.use_decks([Deck("starbox", people, hollywood)])
        self.settle()

    @property
    def table(self):
        return self.loop.feed.latest.table

    @property
    def seconds_left(self):
        return self.table.seconds_left(self.now)

    @property
    def said(self):
        return self.voice.said

    def side(self, name):
        return next(side for side in self.view()["sides"] if side["name"] == name)
