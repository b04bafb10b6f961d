import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from encoders import InputError
from encoders.analysis import pretrained
from encoders.text import pretrained as tokenizers
from tests.installed import HOTBAG, IN_CI

settings.register_profile(
    "seeded", derandomize=True, max_examples=150, deadline=None, database=None
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def state(tmp_path, monkeypatch):
    """Every test has a state folder of its own, and a working folder."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "state" / "hotbag"


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / name)

    return write


@pytest.fixture
def hotbag():
    def run(*arguments, stdin=""):
        command = [HOTBAG, *map(str, arguments)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=120)

    return run


@pytest.fixture
def model_folder():
    """The real embedding model."""
    give_up = pytest.fail if IN_CI else pytest.skip
    if not pretrained.is_installed():
        give_up("needs the extra `meaning`")
    try:
        return pretrained.download()
    except InputError as error:
        give_up(str(error))


@pytest.fixture(scope="session")
def models():
    """The pretrained tokenizers."""
    try:
        for name in tokenizers.MODELS:
            tokenizers.download(name)
    except InputError as error:
        (pytest.fail if IN_CI else pytest.skip)(str(error))


def real_text(name):
    """Real texts are not part of the project. HOTBAG_DATA names the folder that holds them."""
    path = Path(os.environ.get("HOTBAG_DATA", "/nonexistent"), name)
    if not path.exists():
        pytest.skip(f"set HOTBAG_DATA to a folder that holds {name}")
    return str(path)


@pytest.fixture
def sms():
    return real_text("sms/sms.tsv")


@pytest.fixture
def alice():
    return real_text("books/alice.txt")
