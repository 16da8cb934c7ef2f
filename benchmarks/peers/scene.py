"""The picture that every peer draws: a ridge fit beside its error curves."""

import ipywidgets as widgets
import numpy as np

rng = np.random.default_rng(0)
x = np.linspace(0, 1, 10)
y = np.sin(2 * np.pi * x) + rng.normal(0, 0.3, 10)
x_test = rng.uniform(0, 1, 100)
y_test = np.sin(2 * np.pi * x_test) + rng.normal(0, 0.3, 100)
grid = np.linspace(0, 1, 200)
sine = np.sin(2 * np.pi * grid)
U, S, Vt = np.linalg.svd(np.vander(x, 10))


def predict(ln_lambda, at):
    """Degree-9 ridge fit."""
    return np.polyval(Vt.T @ (S / (S**2 + np.exp(ln_lambda)) * (U.T @ y)), at)


def rms(ln_lambda, at, target):
    return float(np.sqrt(np.mean((predict(ln_lambda, at) - target) ** 2)))


def title(ln_lambda):
    return f"M = 9, ln λ = {ln_lambda:.2f}"


lambdas = np.linspace(-30, 0, 121)
train = [rms(v, x, y) for v in lambdas]
test = [rms(v, x_test, y_test) for v in lambdas]
slider = widgets.FloatSlider(
    -30, min=-30, max=0, step=0.25, description="ln λ", layout={"width": "700px"}
)


def draw_scene(fig, v):
    """Draw everything; return the three artists that change."""
    left, right = fig.subplots(1, 2)
    fig.subplots_adjust(left=0.07, right=0.98, bottom=0.12, top=0.91)
    left.plot(grid, sine, color="green", label="sin(2πx)")
    left.plot(x, y, "o", color="blue", label="data")
    (curve,) = left.plot(grid, predict(v, grid), color="red", label="fit")
    left.set(xlabel="x", ylabel="y", xlim=(-0.05, 1.05), ylim=(-1.6, 1.6))
    heading = left.set_title(title(v), y=1.0)
    left.legend(loc="upper right")
    right.plot(lambdas, train, color="blue", label="train")
    right.plot(lambdas, test, color="orange", label="test")
    (marker,) = right.plot([v], [rms(v, x_test, y_test)], "o", color="red")
    right.set(xlabel="ln λ", ylabel="RMS error", xlim=(-31, 1), ylim=(0, 1))
    right.legend(loc="upper left")
    return curve, marker, heading
