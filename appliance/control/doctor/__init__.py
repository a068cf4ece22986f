"""Checks each part of the box, and says how to mend it."""
