"""Error maps, cross-validation, and bias and variance. `lams` are values of λ and may include 0."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import validation as check
from .solver import Curves, Data, norm
from .validation import Array

MAX_FOLDS = 1_000


def rms(predicted: ArrayLike, observed: ArrayLike) -> float:
    """The root of the mean squared difference."""
    predicted, observed = check.pairs(predicted, observed, ("predicted", "observed"))
    return float(norm(np.subtract(predicted, observed, dtype=float)) / np.sqrt(len(observed)))


def predictions(
    x: ArrayLike, y: ArrayLike, at: ArrayLike, degrees: ArrayLike, lams: ArrayLike
) -> Array:
    """Every fit's curve at the points `at`, indexed by degree, λ and point."""
    x, y = check.pairs(x, y)
    at, orders, lams = check.vector(at, "at"), check.degrees(degrees), check.penalties(lams)
    check.at_most(len(orders) * len(lams) * len(at), check.MAX_CELLS, "previsões")
    data = Data(x, y[:, None], max(orders), reuse=True)
    return np.array([Curves(data, degree, lams)(at)[..., 0] for degree in orders])


def _residual_norms(train: Data, test: Data, degrees: list[int], lams: Array) -> Array:
    return np.array([test.residual_norms(Curves(train, degree, lams)) for degree in degrees])


def error_map(
    x: ArrayLike,
    y: ArrayLike,
    x_test: ArrayLike,
    y_test: ArrayLike,
    degrees: ArrayLike,
    lams: ArrayLike,
) -> Array:
    """The RMS error on the test points of every fit to x and y, indexed by degree and λ."""
    x, y = check.pairs(x, y)
    x_test, y_test = check.pairs(x_test, y_test, ("x_test", "y_test"))
    orders, lams = check.degrees(degrees), check.penalties(lams)
    train = Data(x, y[:, None], max(orders), reuse=True)
    test = Data(x_test, y_test[:, None], max(orders), reuse=True)
    return np.divide(_residual_norms(train, test, orders, lams), np.sqrt(len(x_test)))


def fold_labels(n: int, folds: int, seed: int = 0) -> NDArray[np.int64]:
    """The fold of each of n points: shuffled, with sizes that differ by at most one."""
    n = check.whole(n, "O número de pontos", 2, check.MAX_POINTS)
    folds = check.whole(folds, "O número de partes (folds)", 2, n)
    # RandomState's stream is frozen; default_rng's may change between NumPy versions.
    generator = np.random.RandomState(check.whole(seed, "A semente", 0, 2**32 - 1))
    return generator.permutation(n).astype(np.int64) % folds


def cross_validation_map(
    x: ArrayLike, y: ArrayLike, degrees: ArrayLike, lams: ArrayLike, labels: ArrayLike
) -> Array:
    """The RMS of all held-out residuals together, indexed by degree and λ."""
    x, y = check.pairs(x, y)
    x, labels = check.pairs(x, labels, ("x", "labels"))
    orders, lams, folds = check.degrees(degrees), check.penalties(lams), np.unique(labels)
    if len(folds) < 2:
        raise ValueError("A validação cruzada precisa de ao menos 2 partes, mas labels só tem uma.")
    check.at_most(len(folds), MAX_FOLDS, "partes (folds)")
    total = np.zeros((len(orders), len(lams)))
    for fold in folds:
        held = labels == fold
        train = Data(x[~held], y[~held][:, None], max(orders), reuse=True)
        test = Data(x[held], y[held][:, None], max(orders), reuse=True)
        total = np.hypot(total, _residual_norms(train, test, orders, lams))
    return np.divide(total, np.sqrt(len(x)))


class BiasVariance(NamedTuple):
    """One curve a sample; the squared bias and the variance are means over the points."""

    curves: Array
    bias2: float
    variance: float


def bias_variance(
    x: ArrayLike, samples: ArrayLike, at: ArrayLike, truth: ArrayLike, degree: int, lam: float = 0.0
) -> BiasVariance:
    """Fit each row of `samples` on the same x, and compare the curves at `at` with `truth`."""
    x, samples = check.vector(x, "x"), check.matrix(samples, "samples")
    check.same_length(len(x), samples.shape[1], ("x", "cada linha de samples"))
    at, truth = check.pairs(at, truth, ("at", "truth"))
    degree, lams = check.degree(degree), np.array([check.penalty(lam)])
    check.at_most(len(samples) * len(at), check.MAX_CELLS, "previsões")
    if (samples == samples[0]).all():  # Without noise, one fit serves every sample.
        one = Curves(Data(x, samples[:1].T, degree, reuse=False), degree, lams)(at)[0].T
        bias2 = np.mean((one[0] - truth) ** 2)
        return BiasVariance(one.repeat(len(samples), axis=0), float(bias2), 0.0)
    curves = Curves(Data(x, samples.T, degree, reuse=len(x) > degree + 1), degree, lams)(at)[0].T
    bias2 = np.mean((curves.mean(axis=0) - truth) ** 2)
    return BiasVariance(curves, float(bias2), float(curves.var(axis=0).mean()))
