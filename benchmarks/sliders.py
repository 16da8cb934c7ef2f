"""Time every slider of every demo against the peers, in real JupyterLab, and print the tables.

uv run --group bench python -m benchmarks.sliders [PREFIX ...] [--rounds 3]
"""

import argparse
import shutil
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.gestures import Hand, first_demo_ms
from tools import lab
from tools.build_notebooks import lessons

PEERS = Path(__file__).with_name("peers")
RIVALS = ("interact", "ipympl", "plotly", "bqplot")
PEER_POSITIONS = 121
SERVERS = {"stock": lab.STOCK, "ours": lab.POLYFIT_LAB}
# These controls bring new data, and so may take as long as an `interact` step.
NEW_DATA = ("pontos N", "ruído σ", "partes k")


class Results:
    """Samples by row and by measure, such as "ours step"."""

    def __init__(self) -> None:
        self.samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    def add(self, row: str, server: str, **measures: float) -> None:
        print(row, server, {k: round(v) for k, v in measures.items()}, file=sys.stderr, flush=True)
        for measure, value in measures.items():
            self.samples[row][f"{server} {measure}"].append(value)

    def __call__(self, row: str, measure: str) -> float:
        return statistics.median(self.samples[row][measure])

    def rows(self, measure: str) -> list[str]:
        peers = ("floor", *RIVALS)
        return [row for row, found in self.samples.items() if measure in found and row not in peers]


def measure_peer(page: Page, name: str, server: str, results: Results) -> None:
    if name == "interact":
        results.add(name, server, start=first_demo_ms(page))
    else:
        lab.run_all(page)
    handle = lab.reveal(page, lab.tagged(page, "demo")[0], ".noUi-handle")
    page.wait_for_timeout(2000)  # some peers load their JavaScript late
    hand = Hand(handle, quiet_ms=50 if name == "floor" else 200)
    # Every ratio rests on these few rows, so they get more samples.
    for _ in range(3 if name in ("floor", "bqplot") else 1):
        results.add(name, server, step=hand.step_ms(), **hand.drag(PEER_POSITIONS))


def measure_lesson(page: Page, lesson: str, server: str, results: Results) -> None:
    if server == "ours":
        results.add(lesson, server, start=first_demo_ms(page))
    lab.run_all(page)
    page.wait_for_timeout(1000)
    for number, cell in enumerate(lab.tagged(page, "demo"), 1):
        demo = lab.reveal(page, cell)
        for slider in demo.locator(".widget-slider").all():
            label = slider.locator(".widget-label").inner_text()
            row = f"{lesson}.{number} {label}"
            hand = Hand(slider.locator(".noUi-handle"), quiet_ms=100 if label in NEW_DATA else 40)
            results.add(row, server, step=hand.step_ms())
            if server == "ours":
                drag = hand.drag(int(hand.last) + 1)
                drag["faults"] += not hand.picture_matches_value(demo.locator(".polyfit-figure"))
                results.add(row, server, **drag)
            demo.get_by_role("button", name="Reiniciar").click()
            page.wait_for_timeout(100)


def measure(sources: list[Path], rounds: int) -> Results:
    results = Results()
    for _ in range(rounds):
        for server, arguments in SERVERS.items():
            with (
                lab.start_lab(arguments) as running,
                lab.start_browser() as browser,
                lab.open_lab(browser, running, size=(1500, 1000)) as page,
            ):
                page.evaluate("jupyterapp.shell.collapseLeft()")
                lab.command(page, "application:close-all")
                shutil.copy(PEERS / "scene.py", running.root)
                for name in ("floor", "interact"):
                    source = PEERS / ("floor.py" if name == "floor" else f"with_{name}.py")
                    with lab.open_notebook(page, running.add(source)):
                        measure_peer(page, name, server, results)
                for source in sources:
                    with lab.open_notebook(page, running.add(source)):
                        measure_lesson(page, source.stem[:2], server, results)
                for name in RIVALS[1:]:  # last, as their scripts stay in the page
                    with lab.open_notebook(page, running.add(PEERS / f"with_{name}.py")):
                        measure_peer(page, name, server, results)
    return results


def table(header: str, rows: list[list[str]]) -> None:
    print(f"\n| {header} |\n|{'---|' * (header.count('|') + 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")


def slider_row(row: str, median: Results) -> list[str]:
    best = max(RIVALS, key=lambda name: median(name, "stock pictures"))
    cells, misses = [row], []
    for server in ("ours", "stock"):
        step, floor, interact = (median(r, f"{server} step") for r in (row, "floor", "interact"))
        cells += [f"{step:.0f}", f"{step / floor:.2f}", f"{interact / step:.1f}"]
        if step > (interact if row.endswith(NEW_DATA) else min(1.25 * floor, interact / 3)):
            misses.append(f"step ({server})")
    pictures, lag = median(row, "ours pictures"), median(row, "ours lag")
    gain, lag_share = pictures / median(best, "stock pictures"), lag / median(best, "stock lag")
    cells += [f"{pictures:.0f}", f"{gain:.1f}", f"{lag:.0f}", f"{lag_share:.2f}"]
    if row.endswith(NEW_DATA):
        # With no queue, at most the frame in progress and the last one are still to come.
        checks = {"queue": lag > 2 * median("interact", "ours step")}
    else:
        checks = {"pictures": gain < 2, "lag": lag_share > 0.5}
    checks["blank, jump or stale"] = any(median.samples[row]["ours faults"])
    return [*cells, ", ".join(misses + [name for name, missed in checks.items() if missed])]


def report(median: Results) -> None:
    measures = [f"{server} {name}" for server in SERVERS for name in ("step", "pictures", "lag")]
    table(
        "Peer | Stock step, ms | Pictures/s | Lag, ms"
        " | polyfit-lab step, ms | Pictures/s | Lag, ms",
        [[name, *(f"{median(name, m):.0f}" for m in measures)] for name in ("floor", *RIVALS)],
    )
    table(
        "Slider | Step, ms | ÷ floor | × interact | Stock step, ms | ÷ floor | × interact"
        " | Pictures/s | × best peer | Lag, ms | ÷ best peer | Falls short in",
        [slider_row(row, median) for row in median.rows("ours step")],
    )
    starts = {row: median(row, "ours start") for row in ("interact", *median.rows("ours start"))}
    table(
        "First demo | ms | ÷ interact (target 1.2)",
        [[row, f"{ms:.0f}", f"{ms / starts['interact']:.2f}"] for row, ms in starts.items()],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="*", help="such as 08; default: every lesson")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    report(measure(lessons(*options.prefix), options.rounds))


if __name__ == "__main__":
    main()
