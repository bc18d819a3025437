"""start-and-rest.py WYRM DRAGON: the time until the dragon is on screen, and the CPU at rest."""

import ctypes
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

LAUNCHES = 9
REST_SECONDS = 5
PREVIEW = ("1120", "100")  # a point of its picture, at 1280x720
CANVAS_COLUMN = (560, 200, 1, 300)

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))


def shows_wing() -> bool:
    """Whether a column through the canvas has a strong red in it."""
    root = x11.XDefaultRootWindow(display)
    image = ctypes.c_void_p(x11.XGetImage(display, root, *CANVAS_COLUMN, ctypes.c_long(-1), 2))
    pixels = [x11.XGetPixel(image, 0, y) for y in range(CANVAS_COLUMN[3])]
    x11.XDestroyImage(image)
    return any((pixel >> 16 & 255) > 2 * (pixel >> 8 & 255) > 0 for pixel in pixels)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def rest(pid: int) -> None:
    subprocess.run(["xdotool", "mousemove", *PREVIEW, "click", "1", "key", "p"], check=True)
    time.sleep(2)
    before = cpu_seconds(pid)
    time.sleep(REST_SECONDS)
    print(f"paused: {cpu_seconds(pid) - before:.2f} s of CPU in {REST_SECONDS} s (target 0)")


def launch(then_rest: bool) -> float:
    while shows_wing():
        time.sleep(0.05)
    start = time.monotonic()
    with subprocess.Popen(sys.argv[1:3]) as wyrm:
        while wyrm.poll() is None and not shows_wing():
            time.sleep(0.005)
        seconds = time.monotonic() - start
        if then_rest:
            rest(wyrm.pid)
        wyrm.terminate()
    return seconds


times = [launch(number == LAUNCHES - 1) for number in range(LAUNCHES)]
print(f"launch to dragon: median {statistics.median(times):.2f} s of {LAUNCHES} (target 0.5)")
