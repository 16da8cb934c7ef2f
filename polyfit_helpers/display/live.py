"""The live figure: a scene, its controls, and the widgets that join them."""

import traceback
from base64 import b64encode
from collections.abc import Callable, Mapping
from html import escape
from importlib.resources import files
from typing import Any

import ipywidgets as widgets
from matplotlib.figure import Figure

from polyfit_helpers.display import output, style
from polyfit_helpers.display.controls import Control
from polyfit_helpers.display.stage import DRAWING, Scene, Stage

Bundle = dict[str, Any]

_STYLESHEET = files(__package__).joinpath("live.css").read_text(encoding="utf-8")


class Demo:
    """A figure that follows its controls. It appears when it is the last value of a cell.

    `scene(figure)` draws what stands still and returns `update`. That function gets each control's
    value by name, changes the moving artists, and returns a description for screen readers.
    `presets` maps a button's label to the values that differ from the initial ones.
    """

    def __init__(
        self,
        scene: Scene,
        *,
        presets: Mapping[str, Mapping[str, Any]] | None = None,
        height: float = style.HEIGHT,
        **controls: Control,
    ) -> None:
        for name, control in controls.items():
            if not hasattr(control, "build"):
                raise TypeError(
                    f'{name} precisa ser um controle, como {name}=Slider("{name}", range(10)).'
                )
        self.scene, self.height, self.controls = scene, height, controls
        self.presets = dict(presets or {})

    def _ipython_display_(self) -> None:
        # IPython keeps every cell's value for good, so the heavy state lives in the view.
        view = LiveView(self)
        output.show(view, Still(view.stage))


class Picture:
    """A figure with no controls: `draw(figure)` draws it and returns its description."""

    def __init__(self, draw: Callable[[Figure], str], height: float = style.HEIGHT) -> None:
        self.draw, self.height = draw, height

    def stage(self) -> Stage:
        """Draw the figure."""

        def scene(figure: Figure) -> Callable[[], str]:
            description = self.draw(figure)
            return lambda: description

        stage = Stage(scene, self.height)
        stage.update()
        return stage

    def _repr_mimebundle_(self, **_: Any) -> tuple[Bundle, Bundle]:
        return Still(self.stage())._repr_mimebundle_()


class Still:
    """A stage as a PNG, drawn only when displayed: after the live figure is on its way."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def _repr_mimebundle_(self, **_: Any) -> tuple[Bundle, Bundle]:
        with DRAWING:  # so that the text describes this picture
            png, alt = self.stage.png(), self.stage.alt
        data = {"image/png": b64encode(png).decode(), "text/plain": alt}
        return data, {"image/png": {"width": style.PIXELS_WIDE, "alt": alt}}


class LiveView(widgets.VBox):
    """One running copy of a demo."""

    def __init__(self, demo: Demo) -> None:
        self.demo = demo
        self.error: Exception | None = None
        self._paused = False
        # A scene that fails at once raises in its cell, before any widget exists.
        self.stage = Stage(demo.scene, demo.height)
        pictures = self._draw({name: control.value for name, control in demo.controls.items()})
        layout = widgets.Layout()  # shared: each Layout is one more model for the browser to open
        self.layers = [widgets.HTML(picture, layout=layout) for picture in pictures]
        self.inputs = {name: control.build(layout) for name, control in demo.controls.items()}
        for widget in self.inputs.values():
            widget.observe(self._refresh, "value")
        self.buttons = {
            label: self._preset_button(label, values, layout)
            for label, values in {**demo.presets, "Reiniciar": {}}.items()
        }
        counters = [item for item in self.inputs.values() if isinstance(item, widgets.Button)]
        rows = {
            "polyfit-controls": [item for item in self.inputs.values() if item not in counters],
            "polyfit-buttons": [*counters, *self.buttons.values()],
            "polyfit-figure": self.layers,
        }
        boxes = [widgets.Box(row, layout=layout, _dom_classes=[name]) for name, row in rows.items()]
        super().__init__(boxes, layout=layout, _dom_classes=["polyfit-demo"])

    @property
    def values(self) -> dict[str, Any]:
        """The controls' current values, by name."""
        return {name: widget.value for name, widget in self.inputs.items()}

    def move(self, **values: Any) -> None:
        """Set several controls, and draw once."""
        self._paused = True
        try:
            for name, value in values.items():
                self.inputs[name].value = self.demo.controls[name].resolve(value)
        finally:
            self._paused = False
        self._refresh()

    def _preset_button(
        self, label: str, values: Mapping[str, Any], layout: widgets.Layout
    ) -> widgets.Button:
        controls = self.demo.controls
        state = {name: control.value for name, control in controls.items()}
        state |= {name: controls[name].resolve(value) for name, value in values.items()}
        button = widgets.Button(description=label, layout=layout)
        button.on_click(lambda _: self.move(**state))
        return button

    def _draw(self, values: Mapping[str, Any]) -> list[str]:
        with DRAWING:  # a PNG taken between these two would hide what changed
            self.stage.update(**values)
            background, *moving = self.stage.layers()
        return [f"<style>{_STYLESHEET}</style>{background}", *moving]

    def _refresh(self, _: object = None) -> None:
        if self._paused:
            return
        try:
            pictures = self._draw(self.values)
        except Exception as error:  # ipywidgets would only log it, and the figure would freeze
            self.error = error
            self.layers[-1].value = _explain(error)
        else:
            self.error = None
            for layer, picture in zip(self.layers, pictures, strict=True):
                layer.value = picture


def _explain(error: Exception) -> str:
    # After _refresh, _draw and the stage comes the scene's own code.
    frames = traceback.extract_tb(error.__traceback__)[3:4]
    where = "".join(f"\nNa linha {frame.lineno}: {frame.line}" for frame in frames)
    detail = escape(f"{type(error).__name__}: {error}{where}")
    return (
        '<div class="polyfit-error" role="alert"><b>Não foi possível desenhar a figura.</b>\n'
        f"{detail}\nMova um controle ou clique em Reiniciar para continuar.</div>"
    )
