# %% [markdown]
# plotly's FigureWidget.

# %%
import ipywidgets as widgets
import plotly.graph_objects as go
from plotly.subplots import make_subplots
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
fig = go.FigureWidget(make_subplots(1, 2))
fig.add_scatter(x=grid, y=sine, name="sin(2πx)", line_color="green", row=1, col=1)
fig.add_scatter(x=x, y=y, name="data", mode="markers", marker_color="blue", row=1, col=1)
fig.add_scatter(x=grid, y=sine, name="fit", line_color="red", row=1, col=1)
fig.add_scatter(x=lambdas, y=train, name="train", line_color="blue", row=1, col=2)
fig.add_scatter(x=lambdas, y=test, name="test", line_color="orange", row=1, col=2)
fig.add_scatter(x=[0], y=[0], mode="markers", marker_color="red", showlegend=False, row=1, col=2)
fig.update_layout(
    width=1000,
    height=420,
    margin={"l": 60, "r": 20, "t": 50, "b": 50},
    xaxis={"title": "x", "range": [-0.05, 1.05]},
    yaxis={"title": "y", "range": [-1.6, 1.6]},
    xaxis2={"title": "ln λ", "range": [-31, 1]},
    yaxis2={"title": "RMS error", "range": [0, 1]},
)


def update(v):
    # Send x for both traces: batch_update() erased the x of the one whose x had not changed.
    fig.plotly_update(
        {"x": [grid.tolist(), [v]], "y": [predict(v, grid).tolist(), [rms(v, x_test, y_test)]]},
        {"title.text": title(v)},
        trace_indexes=[2, 5],
    )


update(slider.value)
slider.observe(lambda change: update(change.new), "value")
widgets.VBox([slider, fig])
