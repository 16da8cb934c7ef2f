"""Put a widget in a cell's output, with a still that stands in whenever it is not alive."""

from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import display

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

# The outputs are the widget, this hint and the still. The rules ride on the hint, which is saved
# with the notebook, so that they also hide the "model not found" of a reopened one.
_OUTPUT = ".jp-OutputArea-child"
_ALIVE = ":has(>*>.polyfit-live:not(.jupyter-widgets-disconnected))"
_HINT = (
    f"<style>{_OUTPUT}{_ALIVE}+*,{_OUTPUT}{_ALIVE}+*+*,"
    f"{_OUTPUT}:has(+*>*>.polyfit-hint):not({_ALIVE}){{display:none!important}}</style>"
    '<small class="polyfit-hint">Execute esta célula (Shift+Enter) para interagir.</small>'
)

# Cell id -> the request that last ran it, and the widgets that it showed.
_shown: dict[str, tuple[str, list[widgets.Widget]]] = {}


def show(widget: widgets.DOMWidget, still: Any) -> None:
    """Display the widget, then the still: a MIME bundle, or any object that IPython displays."""
    _replace_previous_run(widget)
    widget.add_class("polyfit-live")
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    display({WIDGET_VIEW: view}, raw=True)
    display({"text/html": _HINT}, raw=True)
    display(still, raw=isinstance(still, dict))


def close(widget: widgets.Widget) -> None:
    """Close a widget and all that it holds; ipywidgets keeps each one alive until then."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    children = getattr(widget, "children", ())
    widget.close()
    for part in (*children, *parts):
        if part is not None:
            close(part)


def _replace_previous_run(widget: widgets.Widget) -> None:
    request = getattr(get_ipython(), "parent_header", {})
    cell = request.get("metadata", {}).get("cellId")
    if cell is None:
        return
    run = request["header"]["msg_id"]
    previous_run, shown = _shown.get(cell, (run, []))
    if previous_run != run:
        while shown:
            close(shown.pop())
    _shown[cell] = run, [*shown, widget]
