"""Firefox and WebKit, which Playwright can drive only in builds of its own.

As a program, it installs the system's, if it can. Their tests are skipped without them.
"""

import json
import re
import shutil
import socket
import subprocess
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import httpx2
import psutil
from websockets.sync.client import connect

from tests.system_packages import install
from tests.web.helpers import eventually

SECONDS = 300
PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
}
_QUIET = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "toolkit.telemetry.enabled": False,
}
"""Firefox would otherwise call its makers as it starts."""


@contextmanager
def running(command, log):
    with log.open("w") as errors:
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
    try:
        yield process
    finally:
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait(SECONDS)


class Firefox(ExitStack):
    """Driven by WebDriver BiDi, which it speaks itself."""

    programs = ("firefox-esr",)

    def start(self, folder):
        settings = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _QUIET.items())
        (folder / "user.js").write_text("".join(settings))
        flags = ["--headless", "--remote-debugging-port=0", "--profile", str(folder)]
        self.enter_context(running(["firefox-esr", *flags], log := folder / "errors.log"))
        address = eventually(lambda: re.search(r"ws://\S+(?=\n)", log.read_text()), SECONDS)[0]
        self._socket = self.enter_context(connect(f"{address}/session", proxy=None, max_size=None))
        self._numbers = count()
        self._ask("session.new", capabilities={})
        self._tab = self._size = None

    def visit(self, address):
        """In a new tab: leaving a page in the same one is sometimes reported as a failure."""
        if self._tab:
            self._ask("browsingContext.close", **self._tab)
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self._ask("browsingContext.setViewport", viewport=self._size, **self._tab)
        self._ask("browsingContext.navigate", url=address, wait="complete", **self._tab)

    def resize(self, width, height):
        self._size = {"width": width, "height": height}

    def evaluate(self, function):
        expression = f"(async () => JSON.stringify(await ({function})() ?? null))()"
        done = self._ask(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=True
        )
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def screenshot(self):
        return b64decode(self._ask("browsingContext.captureScreenshot", **self._tab)["data"])

    def _ask(self, method, **params):
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        answer = json.loads(self._socket.recv(SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(ExitStack):
    """WebKitGTK's own small browser, driven by WebDriver on a screen that nobody sees."""

    programs = ("WebKitWebDriver", "xvfb-run")

    def start(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
        no_gpu = ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_DISABLE_DMABUF_RENDERER=1"]
        driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        self.enter_context(running([*screen, *no_gpu, *driver], folder / "errors.log"))
        client = httpx2.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=SECONDS, trust_env=False
        )
        self._client, self._session = self.enter_context(client), "/session"
        eventually(self._is_listening, SECONDS)
        wanted = {"alwaysMatch": {"timeouts": {"script": 1000 * SECONDS}}}
        self._session += "/" + self._ask("", capabilities=wanted)["sessionId"]

    def visit(self, address):
        self._ask("/url", url=address)

    def resize(self, width, height):
        """Its window has a toolbar, and a least width, so this is only near."""
        self._ask("/window/rect", width=width, height=height + 40)

    def evaluate(self, function):
        return self._ask("/execute/sync", script=f"return ({function})()", args=[])

    def screenshot(self):
        return b64decode(self._client.get(f"{self._session}/screenshot").json()["value"])

    def _is_listening(self):
        with suppress(httpx2.ConnectError):
            return self._client.get("/status").is_success

    def _ask(self, path, **body):
        answer = self._client.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


if __name__ == "__main__":
    if missing := [package for program, package in PACKAGES.items() if not shutil.which(program)]:
        install(*missing, "xauth", "fonts-liberation")
