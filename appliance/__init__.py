"""Starbox: a Raspberry Pi game box for the dinner table."""

__version__ = "1.2.0"
