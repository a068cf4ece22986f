"""A number that stands for a text, so that a large deck's words are not held a second time."""

from hashlib import blake2b


def fingerprint(text: str) -> int:
    """It has 64 bits and, unlike `hash`, is the same in every process."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())
