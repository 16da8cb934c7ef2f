"""Artists to an SVG that is cheap to write and cheap for a browser to lay out."""

import io
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Transform

_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
_DIGITS_TO_ZERO = str.maketrans("123456789", "0" * 9)


@lru_cache(maxsize=2048)
def _measure(text: str, font: FontProperties, ismath: Any) -> tuple[float, float, float]:
    return text_to_path.get_text_width_height_descent(text, font, ismath)


class _Renderer(RendererSVG):
    def open_group(self, s: str, gid: str | None = None) -> None:
        """Skip groups: they are dead weight, and their ids would clash across figures."""

    def close_group(self, s: str) -> None:
        """Skip groups."""

    def get_text_width_height_descent(
        self, s: str, prop: FontProperties, ismath: Any
    ) -> tuple[float, float, float]:
        # Digits share one width, so a readout is measured once however its value changes.
        return _measure(s if ismath else s.translate(_DIGITS_TO_ZERO), prop.copy(), ismath)

    def draw_markers(
        self,
        gc: GraphicsContextBase,
        marker_path: Path,
        marker_trans: Transform,
        path: Path,
        trans: Transform,
        rgbFace: Any = None,
    ) -> None:
        """Draw all of a line's markers as one path, not as one element each."""
        centres = trans.transform(path.vertices)
        centres = centres[(np.abs(centres) < 10 * self.width).all(axis=1)]
        if not len(centres) or not len(marker_path):
            return
        shape = marker_trans.transform_path(marker_path)
        outline = np.asarray(shape.vertices)
        if marker_path is Path.unit_circle() and rgbFace is not None and not gc.get_linewidth():
            # A dot is a stroke of no length with round ends: two vertices, not twenty-six.
            dot = GraphicsContextBase()
            dot.copy_properties(gc)
            dot.set_foreground(rgbFace)
            dot.set_linewidth(np.ptp(outline[:, 0]))
            dot.set_capstyle("round")
            gc, rgbFace, outline = dot, None, np.array([[0, 0], [0.02, 0]])
            shape = Path(outline)
        codes = shape.codes
        if codes is None:
            codes = [Path.MOVETO] + [Path.LINETO] * (len(outline) - 1)
        vertices = (centres[:, None] + outline).reshape(-1, 2)
        markers = Path(vertices, np.tile(codes, len(centres)))
        markers.should_simplify = False
        self.draw_path(gc, markers, Affine2D(), rgbFace)


def render(figure: Figure, artists: Iterable[Artist], alt: str | None = None) -> str:
    """Draw artists of a 72 dpi figure. Without `alt`, screen readers skip the result."""
    width, height = figure.bbox.size
    stream = io.StringIO()
    renderer = _Renderer(width, height, stream, image_dpi=144, metadata=_NO_METADATA)
    fonttype, mpl.rcParams["svg.fonttype"] = mpl.rcParams["svg.fonttype"], "none"
    try:  # rc_context would copy every setting at every frame
        for artist in artists:
            artist.draw(renderer)
    finally:
        mpl.rcParams["svg.fonttype"] = fonttype
    renderer.finalize()
    # The first <defs> is a page-wide <style>, which would restyle all of JupyterLab at each frame.
    body = stream.getvalue().partition("</defs>")[2]
    role = 'aria-hidden="true"' if alt is None else f'role="img" aria-label="{escape(alt)}"'
    return f'<svg viewBox="0 0 {width:g} {height:g}" stroke-linejoin="round" {role}>{body}'
