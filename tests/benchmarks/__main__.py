"""python -m tests.benchmarks [keys] [views] [link] [bulk] [commands]; with no name, all."""

import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import app, bulk, link

PARTS = {
    "keys": app.keys,
    "views": app.views,
    "link": link.link,
    "bulk": bulk.bulk,
    "commands": bulk.commands,
}

with tempfile.TemporaryDirectory() as folder:
    os.environ["XDG_STATE_HOME"] = folder
    for name in sys.argv[1:] or PARTS:
        print(f"\n## {name}\n")
        PARTS[name](Path(folder))
