"""boardgame.io, to set beside the `screens` and `start` benchmarks. npm installs it for the run."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from statistics import median

from tests.bench.measure import spread_ms


def peer(folder):
    if not shutil.which("npm"):
        return {"not measured": "it needs Node.js and npm"}
    shutil.copytree(Path(__file__).with_name("peer"), folder, dirs_exist_ok=True)
    install = ("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
    subprocess.run(install, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    environment = {**os.environ, "NODE_ENV": "production"}
    output = subprocess.check_output(
        ("node", "measure.js"), cwd=folder, env=environment, timeout=150
    )
    measured = json.loads(output)
    return {
        "one move to eight other screens": spread_ms(measured["moves"]),
        "resident, joined and at the end": f"{measured['joined']:.1f}, {measured['ended']:.1f} MB",
        "start to first page, median of 10": f"{median(measured['starts']) * 1000:.0f} ms",
    }
