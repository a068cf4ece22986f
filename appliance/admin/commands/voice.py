"""Trying the voice, and rendering it ahead."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from appliance import paths
from appliance.admin.output import say
from appliance.control.admin_socket import requests
from appliance.control.voice import Rendering, SpokenLine, fetch_models
from appliance.decks.languages import language_code
from appliance.errors import StarboxError
from appliance.paths import MEGABYTE


@click.group()
def voice() -> None:
    """Try the voice, or render it ahead."""


@voice.command("say")
@click.argument("text")
@click.option("--wav", metavar="FILE", help="Write it to this file, or with - to standard output.")
@click.option("--language", metavar="CODE", default="en", help="Say it as a card in this language.")
def say_line(text: str, wav: str | None, language: str) -> None:
    """Say TEXT exactly as the box would. A running box says it through its own speaker."""
    text = text.encode(errors="replace").decode().strip()
    if not 0 < len(text) <= requests.LONGEST_LINE:
        raise click.UsageError(f"TEXT must have 1 to {requests.LONGEST_LINE} characters.")
    spoken = SpokenLine(text, language_code(language), _warn)
    if not wav:
        spoken.play()
        return
    content = spoken.as_wav()
    with click.open_file(wav, "wb") as file:
        file.write(content)


@voice.command()
@click.option("--deck", "decks", multiple=True, help="Only this deck's cards. May be repeated.")
@click.option("--player", "players", multiple=True, help="Also this name. May be repeated.")
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), help="Render to here.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Cores to use.  [default: all]")
def make(
    decks: Sequence[str], players: Sequence[str], folder: Path | None, jobs: int | None
) -> None:
    """Render all that the box can say in the natural voice: its own lines, and every card.

    It takes over two hours of one core. Ctrl+C stops it, and the next run resumes.
    The most-heard lines come first. deploy.sh runs this for a Pi too small to run the voice.
    """
    rendering = Rendering(decks, players, folder, _warn)
    cache, count = rendering.cache, len(rendering.phrases)
    if rendering.missing:
        models = " and ".join(rendering.fetch_models())
        say(f"{len(rendering.missing)} of {count} phrases to render with {models}.")
        try:
            _show_progress(rendering, jobs)
        except KeyboardInterrupt:
            raise StarboxError("Stopped. Run it again to go on from here.") from None
    size = rendering.finish()
    say(f"All {count} phrases are ready: {size / MEGABYTE:.0f} MB in {cache.folder}")


@voice.command()
def fetch() -> None:
    """Download the natural voice's model, unless it is here or the settings do not want it."""
    for model, folder in fetch_models().items():
        say(f"The voice {model} is in {folder}")


@voice.command("folder")
def print_folder() -> None:
    """Print where the rendered phrases are kept."""
    say(str(paths.voice_dir(paths.state_dir())))


def _warn(warning: str) -> None:
    say(warning, err=True)


def _show_progress(rendering: Rendering, jobs: int | None) -> None:
    letters = sum(len(phrase.text) for phrase in rendering.missing)  # the time goes by them
    with closing(rendering.render(jobs)) as rendered:
        letters -= len(next(rendered))  # it waits for the model, which would spoil the estimate
        with click.progressbar(length=letters, label="Rendering") as bar:
            for text in rendered:
                bar.update(len(text))
