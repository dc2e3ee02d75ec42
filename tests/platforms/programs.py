"""The native programs, and what their traces say."""
import csv
import io
import os
import pathlib
import re
import subprocess
import tempfile
import time
import unittest
from typing import Any, Callable

ROOT = pathlib.Path(__file__).resolve().parents[2]
BIN = ROOT / "build/bin"
Rows = list[dict[str, str]]


def wait_for(what: str, find: Callable[[], Any], seconds: float = 90) -> Any:
    end = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > end:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.1)
    return found


def rows_of(trace: str) -> Rows:
    return list(csv.DictReader(io.StringIO(trace[:trace.rfind("\n") + 1])))


def hashes_of(rows: Rows) -> dict[str, str]:
    return {row["frame"]: row["hash"] for row in rows}


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

    def start(self, name: str, *command: Any, **options: Any) -> "subprocess.Popen[bytes]":
        """Its output goes to NAME.log."""
        with open(self.folder / f"{name}.log", "wb") as log:
            process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder,
                                       env={**os.environ, "HOME": str(self.folder)}, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def log(self, name: str) -> str:
        return (self.folder / f"{name}.log").read_text(errors="replace")

    def port_after(self, words: str, name: str = "server") -> str:
        return str(wait_for(words, lambda: re.search(words + r" [\d.]+:(\d+)\s", self.log(name)))[1])

    def assert_same_hashes(self, *traces: Rows) -> None:
        first, *others = map(hashes_of, traces)
        for other in others:
            frames = first.keys() & other.keys()
            self.assertGreater(len(frames), 15)
            self.assertEqual([frame for frame in frames if first[frame] != other[frame]], [])
