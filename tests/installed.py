import sysconfig
from pathlib import Path

HOTBAG = str(Path(sysconfig.get_path("scripts"), "hotbag"))
