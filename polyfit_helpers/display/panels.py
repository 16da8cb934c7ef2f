"""Pieces that several scenes share. Each draws its still part and keeps what moves."""

import math
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Text
from numpy.typing import ArrayLike, NDArray

from polyfit_helpers.display import style

CURVE_POINTS = 240
UNDERDETERMINED = "Mais pesos que pontos: das infinitas soluções, esta é a de menor ‖w‖."


def line(axes: Axes, look: style.Look, **extra: Any) -> Line2D:
    """Add an empty line for an update to fill."""
    return axes.plot([], [], **(look | extra))[0]


def legend(figure: Figure) -> None:
    """List every labelled artist in one row above the panels, where no curve can cover it."""
    entries: dict[str, Artist] = {}
    for axes in figure.axes:
        handles, labels = axes.get_legend_handles_labels()
        entries |= dict(zip(labels, handles, strict=True))
    figure.legend(
        entries.values(), list(entries), loc="upper center", ncols=len(entries), borderaxespad=0.1
    )


def footnote(figure: Figure) -> Text:
    """Add an empty line of text under the panels."""
    return figure.text(0.5, 0.018, "", ha="center", size=12, animated=True, parse_math=False)


def segments(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike) -> NDArray[np.float64]:
    """Return data that draws many separate strokes as one line, which is far faster than many."""
    x0, y0, x1, y1, gap = np.broadcast_arrays(x0, y0, x1, y1, np.nan)
    return np.array([np.stack([x0, x1, gap], -1).ravel(), np.stack([y0, y1, gap], -1).ravel()])


class SinePanel:
    """The sine on [0, 2π], a sample of it and a fitted curve."""

    def __init__(self, axes: Axes, y_limit: float = 2.0, *, truth: bool = True) -> None:
        self.axes = axes
        self.grid = np.linspace(0, 2 * math.pi, CURVE_POINTS)
        axes.set(xlim=(-0.2, 2 * math.pi + 0.2), ylim=(-y_limit, y_limit), xlabel="x", ylabel="y")
        axes.set_xticks([0, math.pi, 2 * math.pi], ["0", "π", "2π"])
        axes.locator_params(axis="y", nbins=4, integer=True)
        if truth:
            axes.plot(self.grid, np.sin(self.grid), label="sen x", **style.TRUTH)
        self.curve = line(axes, style.FIT, label="ajuste")
        self.points = line(axes, style.DATA, label="dados", animated=True)

    def show_points(self, x: ArrayLike, y: ArrayLike) -> None:
        """Show a sample, with smaller dots when there are many."""
        self.points.set_data(x, y)
        self.points.set_markersize(9 if np.size(x) <= 30 else 6)

    def show_curve(self, y: ArrayLike) -> None:
        """Show a curve, given its values on `grid`."""
        self.curve.set_data(self.grid, y)


class ErrorPanel:
    """Training and test error against one setting, with a cursor on its current value."""

    def __init__(self, axes: Axes, positions: ArrayLike, label: str, top: float = 1.0) -> None:
        self.axes, self.positions, self.top = axes, np.asarray(positions, dtype=float), top
        margin = 0.03 * np.ptp(self.positions)
        axes.set(xlabel=label, ylabel="erro RMS", ylim=(-0.03 * top, top))
        axes.set_xlim(self.positions[0] - margin, self.positions[-1] + margin)
        self.train = line(axes, style.TRAIN, label="erro de treino", zorder=style.SELDOM)
        self.test = line(axes, style.TEST, label="erro de teste", zorder=style.SELDOM)
        self.cursor = line(axes, style.CURSOR)
        self.train_dot = line(axes, style.DATA, markersize=10)
        self.test_dot = line(axes, style.TEST, marker="s", markersize=9, clip_on=False)

    def show_curves(self, train: ArrayLike, test: ArrayLike) -> None:
        """Show the errors at every position."""
        self.train.set_data(self.positions, train)
        self.test.set_data(self.positions, test)

    def show_cursor(self, position: float, train: float, test: float) -> None:
        """Mark the current position, and give its errors in the title."""
        self.cursor.set_data([position, position], [-self.top, self.top])
        self.train_dot.set_data([position], [train])
        self.test_dot.set_data([position], [min(test, self.top)])
        self.test_dot.set_marker("s" if test <= self.top else "^")
        self.axes.title.set_text(
            f"treino {style.error_text(train)} · teste {style.error_text(test)}"
        )


class WeightPanel:
    """One bar a weight, on a signed logarithmic scale that holds both 0.1 and a million."""

    def __init__(self, axes: Axes, top_degree: int) -> None:
        self.axes = axes
        ticks = self._height([-1e6, -1e3, -1, 0, 1, 1e3, 1e6])
        axes.set_yticks(ticks, ["−10⁶", "−10³", "−1", "0", "1", "10³", "10⁶"])
        axes.set_xticks(range(0, top_degree + 1, 3))
        axes.set(xlim=(-0.8, top_degree + 0.8), ylim=(-9.5, 9.5), xlabel="índice j")
        axes.set_ylabel("peso wⱼ", labelpad=-6)
        axes.axhline(0, color=style.GREY, linewidth=0.8)
        width = 0.7 * axes.bbox.width / (top_degree + 1.6)
        self.bars = line(axes, {"color": style.AMBER}, linewidth=width, solid_capstyle="butt")

    def show(self, weights: NDArray[np.float64]) -> None:
        """Show the weights, and give their norm in the title."""
        index = np.arange(len(weights))
        self.bars.set_data(segments(index, 0, index, self._height(weights)))
        norm = math.hypot(*weights)
        self.axes.title.set_text(f"‖w‖ = {style.number(norm, 2 if norm < 100 else 0)}")

    @staticmethod
    def _height(weights: ArrayLike) -> NDArray[np.float64]:
        height: NDArray[np.float64] = np.sign(weights) * np.log10(1 + 100 * np.abs(weights))
        return height
