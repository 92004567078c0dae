"""Keeps the chip running in real time, with its serial port on a local TCP port."""

import select
import socket
import threading
import time

from pegpad_tools.emulator.chip import Emulator
from pegpad_tools.errors import UserError

_HOST = "127.0.0.1"
_STEP_MS = 10
# A chip that has fallen behind catches up by no more than this.
_LONGEST_LAG_MS = 50


class SerialServer:
    """Runs from `with` to its end. One client at a time, and a reset drops it, as on USB.

    Meanwhile others may hold buttons and look at the screen, but must not run the chip.
    """

    def __init__(self, chip: Emulator, port: int = 0) -> None:
        self._chip = chip
        try:
            self._listener = socket.create_server((_HOST, port))
        except OSError as error:
            reason = (error.strerror or str(error)).partition(" (")[0]
            raise UserError(f"cannot listen on port {port}: {reason}") from error
        self.url = f"socket://{_HOST}:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._failure: Exception | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self) -> "SerialServer":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()
        if self._failure:
            raise self._failure

    @property
    def running(self) -> bool:
        """False once the chip has crashed. Leaving the `with` then raises the error."""
        return not self._stopping.is_set()

    def _serve(self) -> None:
        chip = self._chip
        epoch = time.monotonic() * 1000 - chip.now_ms
        restarts = chip.restarts
        try:
            while self.running:
                lead_ms = chip.now_ms - (time.monotonic() * 1000 - epoch)
                epoch -= min(lead_ms + _LONGEST_LAG_MS, 0)
                self._receive(max(lead_ms, 0) / 1000)
                chip.printed.clear()
                chip.step(_STEP_MS, until_printed=True)
                self._transmit(bytes(chip.printed))
                if chip.restarts != restarts:
                    restarts = chip.restarts
                    self._hang_up()
        except Exception as error:
            self._failure = error
        finally:
            self._stopping.set()
            self._hang_up()
            self._listener.close()

    def _receive(self, timeout_s: float) -> None:
        if not self._chip.connected:
            # The port does not exist yet: whoever connects now waits until it does.
            return
        if not select.select([self._client or self._listener], [], [], timeout_s)[0]:
            return
        try:
            if self._client is None:
                self._client = self._listener.accept()[0]
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._client.settimeout(5)
            elif data := self._client.recv(65536):
                self._chip.send(data)
            else:
                self._hang_up()
        except OSError:
            self._hang_up()

    def _transmit(self, data: bytes) -> None:
        try:
            if self._client and data:
                self._client.sendall(data)
                if hasattr(socket, "TCP_QUICKACK"):
                    # mpremote holds back each small write until the one before is acknowledged.
                    self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        except OSError:
            self._hang_up()

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
            self._client = None
