"""The Windows programs under Wine, against Linux and the page. It needs a display."""
import signal

from browser import Page
from programs import BIN, ROOT, ProgramTest, rows_of, wait_for

WINDOWS = ROOT / "build-windows/bin"


class WindowsTest(ProgramTest):
    def test_three_platforms_play_one_match(self):
        self.start("server", BIN / "forestep-server", "--port=0", "--websocket-port=0", "--players=3")
        flags = ["--connect=127.0.0.1:" + self.port_after("listening on"), "--autopilot", "--seconds=20"]
        linux = self.start("linux", BIN / "forestep", *flags, "--headless", "--trace=linux.csv")
        windows = self.start("windows", "wine", WINDOWS / "forestep.exe", *flags, "--fps=15", "--name=Жанна",
                             "--trace=日本.csv", "--screenshot=日本.png")
        page = Page(self, 480, 270)
        page.open(f"?trace&autopilot&connect=127.0.0.1:{self.port_after('websocket on')}")
        self.assertEqual((linux.wait(180), windows.wait(60)), (0, 0), self.log("windows"))
        self.assertIn("Жанна", self.log("server"))
        self.assertNotIn("hashes", self.log("server"))
        self.assertGreater((self.folder / "日本.png").stat().st_size, 50_000, "the picture is blank")
        self.assert_same_hashes(*(rows_of((self.folder / name).read_text()) for name in ("linux.csv", "日本.csv")),
                                page.trace())

    def test_ctrl_c_stops_the_server_with_its_replay_whole(self):
        server = self.start("server", "wine", WINDOWS / "forestep-server.exe", "--port=0", "--players=1", "--replays=записи🎮")
        client = self.start("linux", BIN / "forestep", "--connect=127.0.0.1:" + self.port_after("listening on"),
                            "--headless", "--autopilot", "--trace=linux.csv")
        wait_for("frames", lambda: (self.folder / "linux.csv").exists() and (self.folder / "linux.csv").stat().st_size > 200_000)
        server.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(30), 0)
        client.wait(30)
        (replay,) = (self.folder / "записи🎮").iterdir()
        lab = self.start("lab", "wine", WINDOWS / "forestep-lab.exe", "verify", replay.relative_to(self.folder))
        self.assertEqual(lab.wait(60), 0, self.log("lab"))
