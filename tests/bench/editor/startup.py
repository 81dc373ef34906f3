#!/usr/bin/env python3
"""Times the first window of Matchwright and of Tiled, by turns, each opening the same level, and takes their memory.

Run it on a display of its own: xvfb-run -a -s "-screen 0 1280x800x24" tests/bench/editor/startup.py
It needs a built build/, and Debian's tiled and x11-utils. It exits 1 if Matchwright is later or larger.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
ROUNDS = 9
SETTLE_SECONDS = 1.5


def measure(command: list[str], home: str) -> tuple[float, float]:
    """Milliseconds until the X server shows a window, and the peak resident MiB once the program has settled."""
    folders = {name: home for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")}
    watch = ["timeout", "30", "stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, text=True) as events:
        assert events.stdout is not None
        time.sleep(0.3)
        start = time.monotonic()
        environment = {**os.environ, **folders, "QT_QPA_PLATFORM": "xcb"}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
            try:
                if not any(line.startswith("MapNotify") for line in events.stdout):
                    sys.exit(f"{command[0]} showed no window")
                shown = time.monotonic() - start
                time.sleep(SETTLE_SECONDS)
                status = Path(f"/proc/{program.pid}/status").read_text()
            finally:
                program.kill()
                events.terminate()
    return shown * 1000, int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def main() -> int:
    level = str(ROOT / "resources/samples/ice-garden.json")
    with tempfile.TemporaryDirectory() as home:
        tiled_map = f"{home}/level.tmj"
        export = [str(ROOT / "build/bin/matchwright-cli"), "export", level, "--format", "tiled", "-o", tiled_map]
        subprocess.run(export, check=True, stdout=subprocess.DEVNULL)
        commands = {"Matchwright": [str(ROOT / "build/bin/matchwright"), level], "Tiled": ["tiled", tiled_map]}
        # The first round fills the caches, and does not count.
        rounds = [{name: measure(command, home) for name, command in commands.items()} for _ in range(ROUNDS + 1)][1:]
    medians = {name: [statistics.median(one[name][part] for one in rounds) for part in (0, 1)] for name in commands}
    for name, (milliseconds, mebibytes) in medians.items():
        print(f"{name:12} first window {milliseconds:5.0f} ms   peak memory {mebibytes:5.1f} MiB")
    return 0 if all(ours <= theirs for ours, theirs in zip(medians["Matchwright"], medians["Tiled"])) else 1


if __name__ == "__main__":
    sys.exit(main())
