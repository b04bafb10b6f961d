import os
import sysconfig
from pathlib import Path

HOTBAG = str(Path(sysconfig.get_path("scripts"), "hotbag"))
IN_CI = "HOTBAG_CI" in os.environ  # there everything is installed, so nothing may skip for it
