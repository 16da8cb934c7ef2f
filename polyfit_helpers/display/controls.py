"""What a student can move. Each control describes itself and builds a fresh widget on demand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import ipywidgets as widgets
import traitlets

from polyfit_helpers.display.style import number

MAX_POSITIONS = 2001


class Control(Protocol):
    """A labelled value. Its widget has a `value` trait."""

    label: str
    value: Any

    def resolve(self, value: Any) -> Any:
        """Return the value as the widget holds it."""

    def build(self, layout: widgets.Layout) -> widgets.DOMWidget:
        """Return a new widget at the initial value."""


def _named(label: str) -> dict[str, str]:
    return {"description": label, "tooltip": label}  # with no tooltip, hovering shows "null"


class _QuietSlider(widgets.SelectionSlider):
    # The echo only serves a second browser tab, and costs a message a frame.
    index = traitlets.Int(0).tag(sync=True, echo_update=False)


class Slider:
    """A slider over the given numbers. `names` replaces the readout of some of them."""

    def __init__(
        self,
        label: str,
        values: Iterable[float],
        value: float | None = None,
        names: Mapping[float, str] | None = None,
    ) -> None:
        if not isinstance(values, Iterable) or isinstance(values, str):
            raise TypeError(
                f"O controle “{label}” precisa de uma lista de números, como range(10)."
            )
        self.label, self.names = label, names or {}
        self.values: list[float] = []
        for item in values:
            whole = hasattr(item, "__index__")
            self.values.append(int(item) if whole else float(f"{float(item):.12g}"))
            if len(self.values) > MAX_POSITIONS:
                break
        if not 2 <= len(self.values) <= MAX_POSITIONS:
            raise ValueError(f"O controle “{label}” precisa ter de 2 a {MAX_POSITIONS} valores.")
        self.value = self.values[0] if value is None else self.resolve(value)

    def resolve(self, value: float) -> float:
        if value in self.values:
            return self.values[self.values.index(value)]
        if not min(self.values) <= value <= max(self.values):
            raise ValueError(f"O valor {value} está fora da faixa do controle “{self.label}”.")
        return min(self.values, key=lambda candidate: abs(candidate - value))

    def build(self, layout: widgets.Layout) -> widgets.DOMWidget:
        options = [(self.names.get(value) or number(value), value) for value in self.values]
        wordy = any(len(text) > 6 for text, _ in options)
        return _QuietSlider(
            options=options,
            value=self.value,
            **_named(self.label),
            layout=layout,
            _dom_classes=["polyfit-wordy"] if wordy else [],
        )


class Choice:
    """A drop-down list, from the text shown to the value passed on."""

    def __init__(self, label: str, options: Mapping[str, Any], value: Any = None) -> None:
        self.label, self.options = label, options
        self.value = next(iter(options.values())) if value is None else self.resolve(value)

    def resolve(self, value: Any) -> Any:
        if value not in self.options.values():
            raise ValueError(f"{value!r} não é uma das opções do controle “{self.label}”.")
        return value

    def build(self, layout: widgets.Layout) -> widgets.DOMWidget:
        options = list(self.options.items())
        return widgets.Dropdown(
            options=options, value=self.value, **_named(self.label), layout=layout
        )


@dataclass
class TextBox:
    """A line of text, passed on at every key."""

    label: str
    value: str = ""

    def resolve(self, value: str) -> str:
        return value

    def build(self, layout: widgets.Layout) -> widgets.DOMWidget:
        return widgets.Text(self.value, **_named(self.label), layout=layout)


class _CountingButton(widgets.Button):
    value = traitlets.Int(0)

    def click(self) -> None:
        self.value += 1


@dataclass
class Counter:
    """A button whose value grows by one at each click: the seed of a new sample."""

    label: str
    value: int = 0

    def resolve(self, value: int) -> int:
        return value

    def build(self, layout: widgets.Layout) -> widgets.DOMWidget:
        return _CountingButton(
            value=self.value, **_named(self.label), button_style="primary", layout=layout
        )
