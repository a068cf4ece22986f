"""Trying the voice, and rendering it ahead."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from appliance import paths
from appliance.admin.output import say
from appliance.control.admin_socket import requests
from appliance.control.admin_socket.client import BoxIsDown, ask
from appliance.decks.card import Deck
from appliance.decks.library import load_decks
from appliance.errors import StarboxError
from appliance.paths import MEGABYTE
from appliance.settings import Settings, load_settings
from appliance.sound import recording
from appliance.sound.cache import PhraseCache
from appliance.sound.choice import choose_voice
from appliance.sound.natural import batch, models
from appliance.sound.voice import as_pairs
from appliance.speech.phrases import speech_of_text

MEMORY_A_THREAD = 400 * MEGABYTE


@click.group()
def voice() -> None:
    """Try the voice, or render it ahead."""


@voice.command("say")
@click.argument("text")
@click.option("--wav", metavar="FILE", help="Write it to this file, or with - to standard output.")
def say_line(text: str, wav: str | None) -> None:
    """Say TEXT exactly as the box would. A running box says it through its own speaker."""
    text = text.encode(errors="replace").decode().strip()
    if not 0 < len(text) <= requests.LONGEST_LINE:
        raise click.UsageError(f"TEXT must have 1 to {requests.LONGEST_LINE} characters.")
    settings = load_settings(paths.config_file())
    cache = _cache(settings)
    phrases = as_pairs(speech_of_text(text).phrases)
    if cache.voice.model and (missing := batch.missing(cache, phrases)):
        try:
            list(batch.render(cache, missing, threads=1))
        except (StarboxError, OSError) as error:
            if not all(cache.find(*phrase) for phrase in missing):
                say(f"espeak-ng says this, as it is not in the cache. {error}", err=True)
    if wav:
        content = recording.as_wav(cache, phrases)
        with click.open_file(wav, "wb") as file:
            file.write(content)
        return
    try:
        ask(requests.SayText(text))
    except BoxIsDown:
        recording.play(cache, phrases, settings.sound)


@voice.command()
@click.option("--deck", "decks", multiple=True, help="Only this deck's cards. May be repeated.")
@click.option("--player", "players", multiple=True, help="Also this name. May be repeated.")
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), help="Render to here.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Cores to use.  [default: all]")
def make(
    decks: Sequence[str], players: Sequence[str], folder: Path | None, jobs: int | None
) -> None:
    """Render all that the box can say in the natural voice: its own lines, and every card.

    It takes about two hours of one core. Ctrl+C stops it, and the next run resumes.
    deploy.sh takes the result to the box, so even a Pi too small to run the voice has it.
    """
    settings = load_settings(paths.config_file())
    cache = _cache(settings, folder)
    limit = settings.voice.cache_megabytes * MEGABYTE
    phrases = as_pairs(batch.all_phrases(_decks(decks), players))
    batch.mark_wanted(cache, phrases)
    if missing := batch.missing(cache, phrases):
        models.fetch(cache.voice.model)
        say(f"{len(missing)} of {len(phrases)} phrases to render with {cache.voice.model}.")
        try:
            _render(cache, missing, jobs or _most_threads())
        except KeyboardInterrupt:
            raise StarboxError("Stopped. Run it again to go on from here.") from None
    size = cache.trim(limit)
    if lost := batch.missing(cache, phrases):
        raise StarboxError(f"{len(lost)} phrases do not fit. Raise voice.cache_megabytes.")
    say(f"All {len(phrases)} phrases are ready: {size / MEGABYTE:.0f} MB in {cache.folder}")


@voice.command()
def fetch() -> None:
    """Download the natural voice's model, unless it is here or the settings do not want it."""
    settings = load_settings(paths.config_file()).voice
    model = choose_voice(settings).model
    if not settings.enabled or not model or models.find(model):
        return
    try:
        say(f"The voice {model} is in {models.fetch(model).parent}")
    except StarboxError as error:
        raise StarboxError(f"No natural voice, so espeak-ng speaks if it can. {error}") from error


@voice.command("folder")
def print_folder() -> None:
    """Print where the rendered phrases are kept."""
    say(str(paths.voice_dir(paths.state_dir())))


def _cache(settings: Settings, folder: Path | None = None) -> PhraseCache:
    return PhraseCache(folder or paths.voice_dir(paths.state_dir()), choose_voice(settings.voice))


def _decks(names: Sequence[str]) -> list[Deck]:
    decks, fault = load_decks(paths.decks_dir(paths.state_dir()))
    if fault:
        say(fault, err=True)
    known = [deck.name for deck in decks]
    for name in names:
        if name not in known:
            raise StarboxError(f"There is no deck called {name}. There are: {', '.join(known)}.")
    return [deck for deck in decks if not names or deck.name in names]


def _most_threads() -> int:
    """Every core, as far as the memory allows."""
    return max(1, min(os.cpu_count() or 1, models.memory() // MEMORY_A_THREAD - 1))


def _render(cache: PhraseCache, phrases: Sequence[tuple[str, bool]], threads: int) -> None:
    os.nice(10)  # a game may be going on
    bar = click.progressbar(length=sum(len(text) for text, _ in phrases), label="Rendering")
    with bar, closing(batch.render(cache, phrases, threads)) as rendered:
        for (text, _), _size in zip(phrases, rendered, strict=True):
            bar.update(len(text))  # the time that it takes goes by length
