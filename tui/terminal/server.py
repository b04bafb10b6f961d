"""The web server: a page, and behind each of its sockets a process that ends with the visit.

`textual-serve` supplies the terminal in the page, and the protocol to the process. Its own server
checks no origin and limits nothing, so this one takes its place.
"""

import asyncio
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from socket import gethostname
from subprocess import PIPE
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlsplit

import textual_serve
from aiohttp import web
from aiohttp.typedefs import Handler
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from encoders import InputError

_PAGE = Path(__file__).with_name("page")
_LARGEST_SCREEN = 500  # cells, either way
_LONGEST_MESSAGE = 64 << 20  # bytes; a paste comes as one
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
_TRY_AGAIN_LATER = 1013  # a socket's closing code


class Visit(AppService):
    """One visitor's process. Its working, state and temporary folder is an empty one."""

    def __init__(self, guest: list[str], socket: web.WebSocketResponse, files: DownloadManager):
        async def close() -> None:
            await socket.close()

        super().__init__(
            "",
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=close,
            download_manager=files,
        )
        self._guest = guest
        self._folder = TemporaryDirectory(prefix="hotbag-", ignore_cleanup_errors=True)

    async def _open_app_process(
        self, width: int = 80, height: int = 24
    ) -> asyncio.subprocess.Process:
        folder = self._folder.name
        env = self._build_environment(width, height) | {
            "TEXTUAL_DRIVER": "tui.terminal.browser:BrowserDriver",
            "TMPDIR": folder,
            "XDG_STATE_HOME": folder,
            "HF_HUB_OFFLINE": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        self._process = await asyncio.create_subprocess_exec(
            *self._guest, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=env, cwd=folder
        )
        self._stdin = self._process.stdin
        return self._process

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            await self.remote_close()

    async def stop(self) -> None:
        """At once, however busy it is: a guest has nothing to save."""
        try:
            if self._process:
                with suppress(ProcessLookupError):
                    self._process.kill()
                await super().stop()
                await self._process.communicate()
        finally:
            self._folder.cleanup()

    async def take(self, message: object) -> None:
        match message:
            case ["stdin", str(keys)]:
                await self.send_bytes(keys.encode(errors="replace"))
            case ["resize", {"width": int(width), "height": int(height)}]:
                await self.set_terminal_size(_within_reason(width), _within_reason(height))


class Server:
    def __init__(self, guest: list[str], host: str, most_visitors: int) -> None:
        self._guest = guest  # the command that starts a visitor's process
        self._host = host
        self._is_private = True  # it listens on loopback alone
        self._most_visitors = most_visitors
        self._sockets: set[web.WebSocketResponse] = set()
        self._files = DownloadManager()

    def run(self, port: int, tell: Callable[[str], object]) -> None:
        """Serve until a signal ends it."""
        asyncio.run(self._serve(port, tell))

    async def _serve(self, port: int, tell: Callable[[str], object]) -> None:
        _hold_signals_between_tasks()
        app = web.Application(middlewares=[self._guard])
        app.router.add_get("/", self._page)
        app.router.add_get("/socket", self._visit)
        app.router.add_get("/download/{key}", self._download, allow_head=False)
        app.router.add_static("/page", _PAGE)
        app.router.add_static("/static", Path(textual_serve.__file__).with_name("static"))
        runner = web.AppRunner(app, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, self._host, port).start()
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else "no such address"
            raise InputError(
                f"cannot listen on --host {self._host} --port {port}: {cause}"
            ) from None
        self._is_private = all(_is_loopback(address[0]) for address in runner.addresses)
        name = gethostname() if self._host in ("0.0.0.0", "::") else self._host
        host = f"[{name}]" if ":" in name else name
        who = "this machine only" if self._is_private else "anyone who can reach it, unencrypted"
        tell(f"serving http://{host}:{runner.addresses[0][1]}/ to {who}")
        tell(f"at most {self._most_visitors} visitors at a time; Ctrl+C stops")
        await asyncio.Event().wait()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        # Another site can point its own name at 127.0.0.1, and so pass for this page.
        name = _name_in(request.host)
        if self._is_private and not (_is_loopback(name) or name == self._host.lower()):
            raise web.HTTPForbidden(text="This server answers only as localhost.")
        return await handler(request)

    async def _page(self, request: web.Request) -> web.StreamResponse:
        return web.FileResponse(_PAGE / "index.html", headers={"Content-Security-Policy": _POLICY})

    async def _visit(self, request: web.Request) -> web.StreamResponse:
        own = [f"{scheme}://{request.host.lower()}" for scheme in ("http", "https")]
        if request.headers.get("Origin", "").lower() not in own:
            raise web.HTTPForbidden(text="Only hotbag's own page may connect.")
        socket = web.WebSocketResponse(heartbeat=60, max_msg_size=_LONGEST_MESSAGE)
        await socket.prepare(request)
        if len(self._sockets) >= self._most_visitors:
            reason = f"The playground is full: its limit on visitors is {self._most_visitors}."
            await socket.close(code=_TRY_AGAIN_LATER, message=reason.encode())
            return socket
        self._sockets.add(socket)
        visit = Visit(self._guest, socket, self._files)
        try:
            with suppress(ValueError, TypeError):  # not what our page would send
                width = _within_reason(int(request.query.get("width", 80)))
                height = _within_reason(int(request.query.get("height", 24)))
                await visit.start(width, height)
                async for message in socket:
                    await visit.take(message.json())
        finally:
            self._sockets.remove(socket)
            await visit.stop()
        return socket

    async def _download(self, request: web.Request) -> web.StreamResponse:
        key = request.match_info["key"]
        try:
            name = (await self._files.get_download_metadata(key)).file_name
        except KeyError:
            raise web.HTTPNotFound(text="This download is over. Save it again.") from None
        response = web.StreamResponse()
        response.content_type = "application/octet-stream"
        response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name)}"
        await response.prepare(request)
        with suppress(ConnectionError):
            async for chunk in self._files.download(key):
                await response.write(chunk)
        return response


def _hold_signals_between_tasks() -> None:
    """A handler that exits in the midst of a request would leave a traceback."""
    soon: Callable[..., object] = asyncio.get_running_loop().call_soon_threadsafe
    for number in signal.Signals:
        if callable(handler := signal.getsignal(number)):
            signal.signal(number, partial(soon, handler))


def _within_reason(cells: int) -> int:
    return max(1, min(cells, _LARGEST_SCREEN))


def _name_in(host: str) -> str:
    """
    >>> _name_in("[::1]:8000"), _name_in("LocalHost")
    ('::1', 'localhost')
    """
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"
