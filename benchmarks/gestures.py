"""Press keys on a slider and drag it, and time the picture from inside the page.

A change counts as shown at the end of the next animation frame, so the GPU and the monitor are
left out, for us and for the peers alike.
"""

import re
import statistics
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from tools import lab

PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")
STEPS = 12
DRAG_SECONDS = 1.2
SLOWEST_SWEEP = 120  # mouse events from end to end
_RANDOM_ID = re.compile(r"[0-9a-f]{10}\b")

_FIRST_PICTURE = """async () => {
  const start = performance.now();
  jupyterapp.commands.execute('notebook:run-all-above');
  const shown = () => document.querySelector('.polyfit-figure svg, .widget-output img');
  while (!shown() && performance.now() - start < 60000) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def first_demo_ms(page: Page) -> float:
    """From an idle kernel, run the cells down to the first demo, until its live picture shows."""
    page.evaluate(f"i => {lab.PANEL}.content.activeCellIndex = i", lab.tagged(page, "demo")[0])
    lab.command(page, "notebook:insert-cell-below")
    page.wait_for_timeout(1500)  # let the page finish typesetting
    return float(page.evaluate(_FIRST_PICTURE))


class Hand:
    """Moves one slider. `quiet_ms` of stillness means that the picture has finished changing."""

    def __init__(self, handle: Locator, quiet_ms: float) -> None:
        self.handle, self.page, self.quiet_ms = handle, handle.page, quiet_ms
        self.last, self.first, self.now = (
            float(handle.get_attribute(f"aria-value{name}") or 0) for name in ("max", "min", "now")
        )
        handle.evaluate(PROBE)
        handle.focus()

    def press(self, key: str, patience_ms: float = 1500, phase: float = 0) -> dict[str, Any]:
        """Press a key this fraction of the way through a frame; return the probe's log."""
        self.page.evaluate("new Promise(requestAnimationFrame).then(() => probe.reset())")
        time.sleep(phase / 60)
        self.page.keyboard.press(key)
        return self._settle(self.quiet_ms, patience_ms)

    def step_ms(self) -> float:
        """The median time from an arrow key to the frame with the last change that it caused."""
        key, times = "ArrowRight", []
        for step in range(STEPS + 1):  # the first warms up
            now = float(self.handle.get_attribute("aria-valuenow") or 0)
            key = {self.last: "ArrowLeft", self.first: "ArrowRight"}.get(now, key)
            # Even phases sample the wait for a frame with less noise than random ones.
            log = self.press(key, phase=step / STEPS)
            if log["frames"]:
                times.append(log["frames"][-1] - log["keys"][0])
        return float(statistics.median(times[1:]))

    def drag(self, positions: int) -> dict[str, float]:
        """Drag to and fro at 60 mouse events a second, each of which reaches a new value."""
        self.press("Home", 200)
        box = self.handle.bounding_box()
        track = self.handle.locator(
            "xpath=ancestor::*[contains(@class,'noUi-base')]"
        ).bounding_box()
        if box is None or track is None:
            raise RuntimeError("the slider is not visible")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        sweep = min(positions - 1, SLOWEST_SWEEP)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.evaluate("probe.reset()")
        start, tick = time.monotonic(), 0
        while tick < 60 * DRAG_SECONDS:  # follow the clock, so a slow page gets no slower a drag
            tick = max(tick + 1, int(60 * (time.monotonic() - start)))
            time.sleep(max(0, start + tick / 60 - time.monotonic()))
            progress = 1 - abs(tick % (2 * sweep) / sweep - 1)
            self.page.mouse.move(x + track["width"] * progress, y)
        self.page.mouse.up()
        log = self._settle(3 * self.quiet_ms, 3000)
        inputs, frames = log["inputs"], log["frames"]
        during = sum(inputs[0] < frame <= inputs[-1] for frame in log["pictures"])
        faults = log["blank"] + (max(log["heights"]) != min(log["heights"]))
        return {
            "pictures": 1000 * during / (inputs[-1] - inputs[0]),
            "lag": max(0, frames[-1] - inputs[-1]),
            "faults": faults,
        }

    def picture_matches_value(self, figure: Locator) -> bool:
        """Whether the figure is the same after stepping away from the value and back."""
        before = figure.inner_html()
        at_start = float(self.handle.get_attribute("aria-valuenow") or 0) == self.first
        self.handle.focus()
        for key in ("ArrowLeft", "ArrowRight")[:: -1 if at_start else 1]:
            self.press(key)
        return _RANDOM_ID.sub("", before) == _RANDOM_ID.sub("", figure.inner_html())

    def _settle(self, quiet_ms: float, patience_ms: float) -> dict[str, Any]:
        log: dict[str, Any] = self.page.evaluate(
            "([quiet, patience]) => probe.settle(quiet, patience)", [quiet_ms, patience_ms]
        )
        return log
