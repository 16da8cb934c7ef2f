"""Many samples of the sine at the same x, and the curves that one model makes of them."""

from functools import lru_cache

import numpy as np
from matplotlib.axes import Axes

from polyfit_helpers.datasets import PERIOD
from polyfit_helpers.display import panels, style
from polyfit_helpers.evaluation import BiasVariance, bias_variance
from polyfit_helpers.validation import Array

DEGREES = range(10)
SAMPLES, SHOWN, SIGMA = 200, 10, 0.2
X_TEST = np.linspace(0, PERIOD, 60)
BIAS: style.Look = {"color": style.INK}
VARIANCE: style.Look = {"color": style.VERMILION}

# A frame has room for few points a curve, so they crowd at the ends, where polynomials turn fast.
_EVEN = np.linspace(0, PERIOD, 31)
_SPARSE = _EVEN - 0.5 * np.sin(_EVEN)


def training_noise(n: int) -> Array:
    """Noise of σ = 1, one row a sample."""
    return np.random.RandomState(0).normal(size=(SAMPLES, n))


def unseen_noise() -> Array:
    """Noise of σ = 1 at X_TEST: a test set of its own for each sample."""
    return np.random.RandomState(1).normal(size=(SAMPLES, X_TEST.size))


@lru_cache(maxsize=1)
def _samples(n: int) -> tuple[Array, Array]:
    x = np.linspace(0, PERIOD, n)
    return x, np.sin(x) + SIGMA * training_noise(n)


def fit_samples(n: int, degree: int, lam: float) -> BiasVariance:
    """Fit every sample of n points, and compare the curves with the sine at X_TEST."""
    return bias_variance(*_samples(n), X_TEST, np.sin(X_TEST), degree, lam)


class SamplesPanel:
    """The first few samples' curves, the mean of all of them, and the sine."""

    def __init__(self, axes: Axes) -> None:
        sine = panels.SinePanel(axes, truth=False)
        sine.points.remove()
        self.curves = sine.curve
        self.curves.set(linewidth=1.3, alpha=0.7, label=f"{SHOWN} dos {SAMPLES} ajustes")
        self.mean = panels.line(axes, BIAS, linewidth=3, label="curva média")
        # Lifted above the moving curves, which would otherwise hide it.
        axes.plot(_SPARSE, np.sin(_SPARSE), label="sen x", animated=True, **style.TRUTH)

    def show(self, n: int, degree: int, lam: float) -> BiasVariance:
        x, samples = _samples(n)
        curves = bias_variance(x, samples, _SPARSE, np.sin(_SPARSE), degree, lam).curves
        separated = np.hstack([curves[:SHOWN], np.full((SHOWN, 1), np.nan)])
        self.curves.set_data(np.tile([*_SPARSE, np.nan], SHOWN), separated.ravel())
        self.mean.set_data(_SPARSE, curves.mean(axis=0))
        return fit_samples(n, degree, lam)
