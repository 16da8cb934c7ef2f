# %% [markdown]
# bqplot.

# %%
import bqplot as bq
import ipywidgets as widgets
from scene import (
    grid,
    lambdas,
    predict,
    rms,
    sine,
    slider,
    test,
    title,
    train,
    x,
    x_test,
    y,
    y_test,
)


# %% tags=["demo"]
def scales(x_min, x_max, y_min, y_max):
    return {"x": bq.LinearScale(min=x_min, max=x_max), "y": bq.LinearScale(min=y_min, max=y_max)}


def line(xs, ys, scale, color, label):
    return bq.Lines(x=xs, y=ys, scales=scale, colors=[color], labels=[label], display_legend=True)


def panel(marks, scale, x_label, y_label):
    axes = [
        bq.Axis(scale=scale["x"], label=x_label, grid_lines="none"),
        bq.Axis(scale=scale["y"], label=y_label, grid_lines="none", orientation="vertical"),
    ]
    return bq.Figure(marks=marks, axes=axes, layout={"width": "500px", "height": "420px"})


a, b = scales(-0.05, 1.05, -1.6, 1.6), scales(-31, 1, 0, 1)
curve = line(grid, sine, a, "red", "fit")
points = bq.Scatter(x=x, y=y, scales=a, colors=["blue"], labels=["data"], display_legend=True)
marker = bq.Scatter(x=[0.0], y=[0.0], scales=b, colors=["red"])
left = panel([line(grid, sine, a, "green", "sin(2πx)"), points, curve], a, "x", "y")
errors = [line(lambdas, train, b, "blue", "train"), line(lambdas, test, b, "orange", "test")]
right = panel([*errors, marker], b, "ln λ", "RMS error")


def update(v):
    curve.y = predict(v, grid)
    with marker.hold_sync():
        marker.x, marker.y = [v], [rms(v, x_test, y_test)]
    left.title = title(v)


update(slider.value)
slider.observe(lambda change: update(change.new), "value")
widgets.VBox([slider, widgets.HBox([left, right])])
