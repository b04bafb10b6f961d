"""If one of these fails, Textual has changed under `tui/terminal/`."""

import inspect

import pytest
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.drivers.web_driver import WebDriver
from textual.screen import Screen


@pytest.mark.parametrize(
    ("method", "relied_on"),
    [
        (App._display, ["screen: Screen, renderable", "_running"]),
        (App._begin_update, ["_sync_available"]),
        (App._handle_exception, ["_return_code", "_exception_event"]),
        (App.panic, ["_close_messages_no_wait"]),
        (Screen._on_timer_update, ["_compositor.update_widgets", "_compositor_refresh"]),
        (Screen._on_resize, ["self._screen_resized(event.size)"]),
        (Screen._compositor_refresh, ["app._display(self, update)"]),
        (LinuxDriver.start_application_mode, ["WriterThread(self._file)", "_run_input_thread"]),
        (LinuxDriver._run_input_thread, ["self.run_input_thread()"]),
        (WebDriver.run_input_thread, ["ByteStream()", "self._on_meta(packet_type, payload)"]),
    ],
)
def test_the_private_parts_are_still_there(method, relied_on):
    assert [part for part in relied_on if part not in inspect.getsource(method)] == []
