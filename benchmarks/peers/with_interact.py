# %% [markdown]
# `interact`, with a new pyplot figure at each step.

# %%
# %matplotlib inline
import ipywidgets as widgets
import matplotlib.pyplot as plt
from scene import (
    draw_scene,
    slider,
)


# %% tags=["demo"]
@widgets.interact(v=slider)
def show(v):
    draw_scene(plt.figure(figsize=(10, 4.2), dpi=100), v)
    plt.show()
