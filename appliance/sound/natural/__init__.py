"""The natural voice: Piper, which comes with the `voice` extra and renders into the cache."""

import os

# These libraries report on their use unless told not to before they are imported. Only this
# package imports them, so every path passes here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
