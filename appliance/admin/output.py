"""How every command prints."""

import json
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


def say(line: str = "", *, err: bool = False) -> None:
    """Names and cards are other people's text, and must not steer the terminal."""
    safe = (c if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs") else "?" for c in line)
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo("".join(safe).encode(encoding, errors="replace").decode(encoding), err=err)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"Warning: {warning}", err=True)


def say_json(content: Any) -> None:
    click.echo(json.dumps(content))


def say_columns(rows: Iterable[Sequence[object]]) -> None:
    texts = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
