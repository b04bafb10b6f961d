"""python -m tests.benchmarks [PART]...; with no name, all the parts below."""

import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import app, bulk, commands, link, meaning, pages

PARTS = {
    "keys": app.keys,
    "views": app.views,
    "busy": app.busy,
    "pages": pages.pages,
    "link": link.link,
    "bulk": bulk.bulk,
    "commands": commands.commands,
    "meaning": meaning.meaning,
}

with tempfile.TemporaryDirectory() as folder:
    os.environ["XDG_STATE_HOME"] = folder
    for name in sys.argv[1:] or PARTS:
        print(f"\n## {name}\n")
        PARTS[name](Path(folder))
