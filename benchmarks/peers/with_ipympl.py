# %% [markdown]
# ipympl, with set_data and draw_idle.

# %%
# %matplotlib widget
import ipywidgets as widgets
import matplotlib.pyplot as plt
from scene import (
    draw_scene,
    grid,
    predict,
    rms,
    slider,
    title,
    x_test,
    y_test,
)

# %% tags=["demo"]
with plt.ioff():
    fig = plt.figure(figsize=(10, 4.2), dpi=100)
fig.canvas.header_visible = fig.canvas.footer_visible = fig.canvas.toolbar_visible = False
curve, marker, heading = draw_scene(fig, slider.value)


def update(v):
    curve.set_ydata(predict(v, grid))
    marker.set_data([v], [rms(v, x_test, y_test)])
    heading.set_text(title(v))
    fig.canvas.draw_idle()


slider.observe(lambda change: update(change.new), "value")
widgets.VBox([slider, fig.canvas])
