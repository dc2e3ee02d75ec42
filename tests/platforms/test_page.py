"""The page in Chromium, against a native client."""
import gzip
import signal
import time

from browser import SITE, Page
from programs import BIN, ProgramTest, rows_of, wait_for


class PageTest(ProgramTest):
    def join_native_client(self, page):
        self.start("server", BIN / "forestep-server", "--port=0", "--websocket-port=0", "--map=field")
        self.native = self.start("native", BIN / "forestep", "--headless", "--fps=20", "--trace=native.csv",
                                 "--connect=127.0.0.1:" + self.port_after("listening on"))
        page.open(f"?trace&connect=127.0.0.1:{self.port_after('websocket on')}")
        wait_for("the match", page.trace)

    def place(self):
        """Of the page's hero, in the native client's logic."""
        rows = [row for row in rows_of((self.folder / "native.csv").read_text()) if row["own"] == "0"]
        return complex(float(rows[-1]["logic_x"]), float(rows[-1]["logic_y"])) if rows else None

    def wait_for_walk(self, direction):
        wait_for("a native picture", lambda: self.place() is not None)
        start = self.place()
        wait_for(f"a walk toward {direction}", lambda: ((self.place() - start) / direction).real > 2)

    def finish(self, page):
        self.assertEqual((page.notice(), page.faults), ("", []))
        self.native.send_signal(signal.SIGINT)
        self.assertEqual(self.native.wait(), 0)
        self.assert_same_hashes(page.trace(), rows_of((self.folder / "native.csv").read_text()))

    def test_keys_play_and_nothing_that_a_browser_does_harms_the_match(self):
        page = Page(self, 800, 450)
        self.join_native_client(page)
        page.key("KeyD", True)
        self.wait_for_walk(1)
        page.key("KeyD", False)

        page.resize(500, 700)
        page.value("window.loser = Module.ctx.getExtension('WEBGL_lose_context'); loser.loseContext()")
        wait_for("word of the lost graphics", page.notice)
        page.value("loser.restoreContext()")
        wait_for("the graphics", lambda: not page.notice())
        page.call("Target.createTarget", url="about:blank")
        wait_for("a hidden tab", lambda: page.value("document.hidden"))
        time.sleep(3)
        page.call("Page.bringToFront")

        wait_for("a visible tab", lambda: not page.value("document.hidden"))
        page.key("KeyW", True)
        self.wait_for_walk(1j)
        self.assertGreater(len(page.screenshot()), 30_000, "the picture is blank")
        self.finish(page)

    def test_one_thumb_walks_while_the_other_casts(self):
        page = Page(self, 844, 390, touch=True)
        self.join_native_client(page)
        thumb, dash = (150, 200), (725, 289)
        page.fingers("Start", (150, 260))
        page.fingers("Move", thumb)
        self.wait_for_walk(1j)
        page.fingers("Start", thumb, dash)
        page.fingers("Move", thumb, (dash[0] - 50, dash[1]))
        time.sleep(0.5)
        start = self.place()
        page.fingers("End")
        wait_for("a dash to the west", lambda: (start - self.place()).real > 2)
        self.finish(page)

    def test_the_study_needs_no_server(self):
        page = Page(self, 640, 360)
        page.open("?study&trace")
        wait_for("frames", lambda: any(int(row["frame"]) > 15 for row in page.trace()))
        self.assertEqual((page.notice(), page.faults), ("", []))

    def test_a_browser_without_webgl_2_is_told_why(self):
        page = Page(self, 640, 360)
        page.call("Page.addScriptToEvaluateOnNewDocument", source="HTMLCanvasElement.prototype.getContext = () => null")
        page.open()
        self.assertIn("WebGL 2", page.notice())

    def test_the_site_is_small_and_carries_its_licences(self):
        self.assertLess(sum(len(gzip.compress(file.read_bytes())) for file in SITE.iterdir()), 6_000_000)
        for name in ("libsdl2", "imgui", "libsodium", "fonts-inter"):
            self.assertIn(f"==> {name}.txt", (SITE / "licences.txt").read_text())
