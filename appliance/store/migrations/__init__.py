"""The one place that reads what earlier releases stored, and turns it into the present format.

A database is upgraded in memory each time that it is read, until a start writes it out.
"""

FORMAT_VERSION = 2
