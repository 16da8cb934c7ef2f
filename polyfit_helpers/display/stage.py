"""A scene on a matplotlib figure, split into what stands still and what moves."""

import io
import threading
from collections.abc import Callable
from typing import Any

import matplotlib as mpl
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import ScalarFormatter
from PIL import Image

from polyfit_helpers.display import style, svg

Update = Callable[..., str | None]
Scene = Callable[[Figure], Update]

_PNG_DPI = 144
# A kernel may answer widgets in a second thread while a cell runs; matplotlib is not thread-safe.
DRAWING = threading.RLock()


class _CommaFormatter(ScalarFormatter):
    def __call__(self, x: float, pos: int | None = None) -> str:
        return super().__call__(x, pos).replace(".", ",")


class Stage:
    """Runs a scene, and redraws only the layers that an update touched.

    An artist counts as moving from the first time that an update changes it. Any other change,
    such as new axis limits, redraws the background too: slower, but never stale.
    """

    def __init__(self, scene: Scene, height: float = style.HEIGHT) -> None:
        with DRAWING, mpl.rc_context(style.RC):
            self.figure = Figure(figsize=(style.WIDTH, height), dpi=72, facecolor="white")
            self._update = scene(self.figure)
        if not callable(self._update):
            raise TypeError(
                "A função da cena precisa terminar devolvendo a função que atualiza a figura: "
                "escreva `return atualizar`, sem parênteses."
            )
        self.alt = ""
        self._layers = ["", "", ""]
        self._moving: list[Artist] = []
        self._mark_fresh()
        self.figure.stale = True

    def update(self, **values: Any) -> None:
        """Move the scene to these values of its controls."""
        description = self._update(**values)
        settings = ", ".join(f"{name} = {value}" for name, value in values.items())
        self.alt = description if isinstance(description, str) else f"Gráfico com {settings}."

    def layers(self) -> list[str]:
        """Return the background, the seldom-moving and the moving artists, each as an SVG."""
        redraw = self.figure.stale
        artists = self._artists()
        if redraw:
            for artist in artists:
                if artist.stale:
                    artist.set_animated(True)  # leaves it out of the background
            self._layers[0] = self._background()
        moving = [artist for artist in artists if artist.get_animated()]
        seldom = [artist for artist in moving if artist.zorder < 1]
        if redraw or moving != self._moving or any(artist.stale for artist in seldom):
            self._layers[1] = svg.render(self.figure, seldom)
        often = [artist for artist in moving if artist.zorder >= 1]
        self._layers[2] = svg.render(self.figure, often, self.alt)
        self._moving = moving
        self._mark_fresh()
        return list(self._layers)

    def png(self) -> bytes:
        """Return the whole picture, with a palette to keep notebooks light."""
        with DRAWING:
            self._use_commas()
            raw = io.BytesIO()
            # Saving draws the animated artists of the axes, but not the figure's own.
            moving = [artist for artist in self._artists() if artist.get_animated()]
            for artist in moving:
                artist.set_animated(False)
            with mpl.rc_context(style.RC):
                FigureCanvasAgg(self.figure).print_figure(raw, format="rgba", dpi=_PNG_DPI)
            for artist in moving:
                artist.set_animated(True)
            if self._layers[0]:
                self._mark_fresh()  # saving touches every artist, and changes none
        width, height = (self.figure.get_size_inches() * _PNG_DPI).astype(int)
        image = Image.frombytes("RGBA", (width, height), raw.getvalue()).convert("RGB")
        png = io.BytesIO()
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
        # The quantiser averages the white background with the palest edges.
        image.putpalette([255 if level > 251 else level for level in image.getpalette() or []])
        image.save(png, "png")
        return png.getvalue()

    def _artists(self) -> list[Artist]:
        """List the artists that can move, in drawing order."""
        figure = self.figure
        found: list[Artist] = []
        for axes in figure.axes:
            frame = {axes.patch, axes.xaxis, axes.yaxis, *axes.spines.values()}
            children = [child for child in axes.get_children() if child not in frame]
            found += sorted(children, key=Artist.get_zorder)
        return [*found, *figure.patches, *figure.lines, *figure.artists, *figure.texts]

    def _background(self) -> str:
        self._use_commas()
        with mpl.rc_context(style.RC):
            background = svg.render(self.figure, [self.figure])
        # A layout that ran at every redraw would move the axes under the student's eyes.
        self.figure.set_layout_engine("none")
        return background

    def _use_commas(self) -> None:
        for axes in self.figure.axes:
            for axis in (axes.xaxis, axes.yaxis):
                if type(axis.get_major_formatter()) is ScalarFormatter:
                    axis.set_major_formatter(_CommaFormatter(useOffset=False))

    def _mark_fresh(self) -> None:
        for artist in self._artists():
            artist.stale = False
        self.figure.stale = False
