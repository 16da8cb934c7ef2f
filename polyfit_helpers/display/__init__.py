"""Figures that follow sliders. Nothing here knows a lesson."""

from polyfit_helpers.display.controls import Choice, Counter, Slider, TextBox
from polyfit_helpers.display.live import Demo, Picture

__all__ = ["Choice", "Counter", "Demo", "Picture", "Slider", "TextBox"]
