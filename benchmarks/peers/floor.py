# %% [markdown]
# The floor: a Label updated through the kernel.

# %%
import ipywidgets as widgets
from scene import (
    slider,
    title,
)

# %% tags=["demo"]
label = widgets.Label(title(slider.value))


def update(v):
    label.value = title(v)


slider.observe(lambda change: update(change.new), "value")
widgets.VBox([slider, label])
