"""Headless Chromium, by its DevTools protocol over a pipe."""
import base64
import functools
import http.server
import json
import os
import threading
from typing import Any

from programs import ROOT, ProgramTest, Rows, rows_of, wait_for

SITE = ROOT / "build-web/site"


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


class Page:
    def __init__(self, test: ProgramTest, width: int, height: int, touch: bool = False) -> None:
        site = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=str(SITE)))
        threading.Thread(target=site.serve_forever, daemon=True).start()
        test.addCleanup(site.server_close)
        test.addCleanup(site.shutdown)
        self.address = f"http://127.0.0.1:{site.server_port}/"

        theirs_in, ours_out = os.pipe()
        ours_in, theirs_out = os.pipe()
        flags = ["--headless", "--remote-debugging-pipe", "--enable-unsafe-swiftshader", "--mute-audio",
                 "--no-first-run", "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-dev-shm-usage",
                 f"--user-data-dir={test.folder}/chromium", "about:blank"]
        if os.getuid() == 0:
            flags.append("--no-sandbox")  # it refuses to start otherwise
        test.start("chromium", "bash", "-c", f'exec chromium "$@" 3<&{theirs_in} 4>&{theirs_out}', "-", *flags,
                   pass_fds=(theirs_in, theirs_out))
        os.close(theirs_in)
        os.close(theirs_out)
        self.reader = test.enterContext(open(ours_in, "rb", buffering=0))
        self.writer = test.enterContext(open(ours_out, "wb", buffering=0))
        self.unread = b""
        self.calls = 0
        self.faults: list[str] = []
        self.session: dict[str, str] = {}
        self.target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = {"sessionId": self.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]}
        self.call("Runtime.enable")
        self.call("Page.enable")
        self.touch = touch
        self.resize(width, height)
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)

    def call(self, method: str, **params: Any) -> Any:
        self.calls += 1
        message = {"id": self.calls, "method": method, "params": params, **self.session}
        self.writer.write(json.dumps(message).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                part = self.reader.read(1 << 20)
                if not part:
                    raise EOFError("Chromium has stopped")
                self.unread += part
            text, self.unread = self.unread.split(b"\0", 1)
            answer = json.loads(text)
            if answer.get("method") == "Runtime.exceptionThrown":
                self.faults.append(str(answer["params"]))
            if answer.get("id") == self.calls:
                if "error" in answer:
                    raise RuntimeError(f"{method}: {answer['error']}")
                return answer["result"]

    def value(self, script: str) -> Any:
        return self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)["result"].get("value")

    def resize(self, width: int, height: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=self.touch)

    def open(self, query: str = "") -> None:
        self.call("Page.navigate", url=self.address + query)
        wait_for("the page", lambda: self.value("document.getElementById('progress').hidden || notice.hidden"))

    def notice(self) -> str:
        return str(self.value("notice.hidden ? '' : document.getElementById('message').textContent"))

    def key(self, code: str, is_down: bool) -> None:
        name = code.removeprefix("Key").removeprefix("Digit")
        number = ord(name) if len(name) == 1 else {"Enter": 13, "Escape": 27, "F1": 112}[name]
        self.call("Input.dispatchKeyEvent", type="keyDown" if is_down else "keyUp", code=code,
                  key=name.lower() if len(name) == 1 else name, windowsVirtualKeyCode=number)

    def fingers(self, event: str, *places: tuple[float, float]) -> None:
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
        self.call("Input.dispatchTouchEvent", type=f"touch{event}", touchPoints=points)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def trace(self) -> Rows:
        return rows_of(self.value("Module.FS.readFile('/tmp/trace.csv', {encoding: 'utf8'})") or "")
