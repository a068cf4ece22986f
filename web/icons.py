"""The icons of the page and the kit. Each is one SVG path, in a box from -12 to 12."""

import json
from pathlib import Path

ICONS: dict[str, str] = json.loads((Path(__file__).parent / "templates/icons.json").read_bytes())
