"""`hotbag serve`, through its socket and in headless Chromium."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pyte
import pytest

from tests.installed import HOTBAG, IN_CI

aiohttp = pytest.importorskip("aiohttp")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
in_chromium = pytest.mark.skipif(not (CHROMIUM or IN_CI), reason="needs Chromium")
reads_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


class Served:
    def __init__(self, *arguments, program=(HOTBAG,)):
        command = [*program, "serve", "--port", "0", *arguments]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        self.said = self.process.stderr.readline()
        self.origin, self.port = re.search(r"(http://\S+:(\d+))/", self.said).groups()

    @property
    def guests(self):
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for task in tasks for pid in task.read_text().split()]


@pytest.fixture
def serve():
    servers = []
    yield lambda *arguments: servers.append(Served(*arguments)) or servers[-1]
    for server in servers:
        server.process.terminate()
        assert "Traceback" not in server.process.communicate(timeout=20)[1]


@pytest.fixture
async def client():
    async with aiohttp.ClientSession() as session:
        yield session


async def visit(client, server, until="Sentences", **headers):
    headers = {"Origin": server.origin, **headers}
    socket = await client.ws_connect(f"{server.origin}/socket", headers=headers)
    received = b""
    while until.encode() not in received:
        received += await socket.receive_bytes(timeout=60)
    return socket


async def eventually(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.02)


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


async def test_it_listens_on_loopback_and_lets_in_only_its_own_page(serve, client):
    server = serve()
    assert server.origin.startswith("http://127.0.0.1:") and "this machine only" in server.said
    rebound = f"example.test:{server.port}"
    for headers in [
        {},
        {"Origin": "null"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": f"http://{rebound}", "Host": rebound},
    ]:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{server.origin}/socket", headers=headers)
    assert (await client.get(server.origin, headers={"Host": rebound})).status == 403
    await visit(client, server, Origin="http://localhost:9000", Host="localhost:9000")  # ssh -L


@reads_proc
async def test_a_visitor_past_the_limit_is_told_so_until_another_leaves(serve, client):
    server = serve("--visitors", "1")
    first = await visit(client, server)
    refusal = await (await visit(client, server, until="")).receive()
    assert "limit on visitors is 1" in refusal.extra
    [guest] = server.guests
    folder = Path(f"/proc/{guest}/cwd").resolve()
    await first.close()
    await eventually(lambda: not server.guests and not folder.exists())
    await visit(client, server)


@reads_proc
@pytest.mark.parametrize("ending", ["terminate", "kill"])
async def test_no_visitors_process_outlives_the_server(serve, client, ending, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(Path.cwd()))
    server = serve()
    socket = await visit(client, server)
    [guest] = server.guests
    getattr(server.process, ending)()
    await eventually(lambda: not is_running(guest) and server.process.poll() is not None)
    await socket.close()


async def test_a_signal_in_the_midst_of_a_request_ends_it_quietly(client):
    script = (
        "import signal, tui.cli, tui.terminal.server as server\n"
        "server._name_in = lambda host: signal.raise_signal(signal.SIGTERM) or 'localhost'\n"
        "tui.cli.main()"
    )
    server = Served(program=[sys.executable, "-c", script])
    with suppress(aiohttp.ClientError):
        await client.post(server.origin)  # a GET would be tried again, and signal twice
    assert "Traceback" not in server.process.communicate(timeout=20)[1]
    assert server.process.returncode == 143


async def test_a_garbled_message_ends_only_that_visit(serve, client):
    server = serve()
    socket = await visit(client, server)
    await socket.send_str(json.dumps(["resize", {"width": 10**9, "height": -1}]))
    await socket.send_str("{")
    async for _ in socket:
        pass
    await visit(client, server)


async def test_a_large_download_is_whole_though_typing_goes_on(serve, client, write, hotbag):
    path = write("t.txt", "\n".join(f"word{n} and word{n * 7}" for n in range(1_000)))
    assert hotbag("encode", path, "-o", "expected.csv").returncode == 0
    server = serve(path)
    socket = await visit(client, server, until="one-hot")
    await socket.send_json(["stdin", "\x10Export\r\rcounts.csv\r"])
    while (message := await socket.receive(60)).type != aiohttp.WSMsgType.TEXT:
        pass
    address = f"{server.origin}/download/{message.json()[1]}"
    received = b""
    async for chunk in (await client.get(address)).content.iter_any():
        received += chunk
        await socket.send_json(["stdin", "x "])
    assert received == Path("expected.csv").read_bytes()
    assert (await client.get(address)).status == 404


def test_what_cannot_be_served_is_refused_at_once(serve, hotbag):
    for arguments, cause in [
        (["missing.txt"], "missing.txt"),
        (["-"], "name a file"),
        (["--host", ""], "--host is empty"),
        (["--port", serve().port], "already in use"),
    ]:
        result = hotbag("serve", *arguments)
        assert (result.returncode, cause in result.stderr) == (2, True), result.stderr


def test_without_the_extra_it_says_how_to_get_it():
    code = "import sys, tui.cli; sys.modules['textual_serve'] = None; tui.cli.main()"
    result = subprocess.run([sys.executable, "-c", code, "serve"], capture_output=True, text=True)
    assert (result.returncode, '".[web]"' in result.stderr) == (2, True)


class Tab:
    """A page in Chromium. It draws on a canvas, so what it shows is read off its socket."""

    def __init__(self, page):
        self.page, self.screen, self.addresses = page, pyte.Screen(80, 24), []
        page.on("request", lambda request: self.addresses.append(request.url))
        page.on("websocket", self._listen)

    def _listen(self, socket):
        self.addresses.append(socket.url)
        width, height = map(int, re.search(r"width=(\d+)&height=(\d+)", socket.url).groups())
        self.screen.resize(height, width)
        stream = pyte.ByteStream(self.screen)
        socket.on("framereceived", lambda data: isinstance(data, bytes) and stream.feed(data))

    async def sees(self, words):
        deadline = time.monotonic() + 60
        while words not in " ".join(" ".join(self.screen.display).split()):
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            await asyncio.sleep(0.02)

    async def click(self, words):
        await self.sees(words)
        y, row = next((y, row) for y, row in enumerate(self.screen.display) if words in row)
        box = await self.page.locator(".xterm-screen").bounding_box()
        await self.page.mouse.click(
            box["x"] + box["width"] * (row.index(words) + 0.5) / self.screen.columns,
            box["y"] + box["height"] * (y + 0.5) / self.screen.lines,
        )

    async def download(self, keys):
        async with self.page.expect_download() as started:
            await self.page.keyboard.type(keys)
        download = await started.value
        return download.suggested_filename, Path(await download.path()).read_bytes()


@pytest.fixture
async def browse():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)

        async def browse(address):
            tab = Tab(await browser.new_page(viewport={"width": 1200, "height": 700}))
            await tab.page.goto(address)
            return tab

        yield browse
        await browser.close()


@in_chromium
async def test_each_visitor_plays_on_a_copy_and_asks_no_other_site(serve, browse, write):
    path = Path(write("class.txt", "the cat sat"))
    server = serve(path.name, "--visitors", "2")
    own = f"//localhost:{server.port}/"  # not the name that the server was given
    first = await browse(f"http:{own}")
    await first.sees("the cat sat")
    await first.page.keyboard.press("End")
    await first.page.keyboard.type(" zebra")
    await first.sees('"zebra" is not in')
    await first.click("Ctrl+B adds")
    await first.sees('Added "zebra"')
    await first.page.keyboard.type(" yak")
    await first.page.keyboard.press("Control+b")
    await first.sees('Added "yak"')
    assert [address for address in first.addresses if own not in address] == []

    second = await browse(f"http:{own}")
    await second.sees("Vocabulary 3")
    assert path.read_text() == "the cat sat"
    third = await browse(f"http:{own}")
    await third.page.get_by_text("The playground is full").wait_for()


@in_chromium
async def test_save_and_export_arrive_as_downloads(serve, browse, tmp_path):
    tab = await browse(serve().origin)
    await tab.sees("sum = bag")
    await tab.page.keyboard.type("my café")
    await tab.page.keyboard.press("Control+s")
    name, data = await tab.download("my café\n")
    assert name == "my café.hotbag" and "my café" in str(json.loads(data))

    await tab.click("Commands")
    name, data = await tab.download("export\n\ncounts.csv\n")
    assert name == "counts.csv" and b"2,1,1,1,1,0" in data
    assert [*tmp_path.rglob("*.*")] == []
