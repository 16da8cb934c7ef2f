"""The design matrix, least squares and the polynomial fit, with or without a penalty.

Everything here minimises the lecture's objective, ½‖Xw − y‖² + (λ/2)‖w‖², with w₀ penalised too.
"""

import warnings
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import validation as check
from .exact import MAX_EXACT_POINTS, solve_matrix
from .solver import TOLERANCE, Curves, Data
from .validation import Array, FitWarning

_EPSILON = np.finfo(float).eps


def design_matrix(x: ArrayLike, degree: int) -> Array:
    """The n × (M + 1) matrix whose columns are 1, x, x², …, xᴹ, in float64."""
    x, degree = check.vector(x, "x"), check.degree(degree)
    check.at_most(len(x) * (degree + 1), check.MAX_CELLS, "elementos da matriz")
    with np.errstate(over="ignore"):
        return check.representable(x[:, None] ** np.arange(degree + 1), f"x elevado a {degree}")


def _solve_by_svd(X: Array, y: Array, lam: float) -> tuple[Array, int, bool]:
    """Weights, rank, and whether the matrix is so well conditioned that they need no check."""
    size = X.shape[1]
    rows = np.block([[X, y[:, None]], [np.sqrt(lam) * np.identity(size), np.zeros((size, 1))]])
    # With every column scaled alike, none is mistaken for zero because of its units.
    scale = np.abs(rows).max(axis=0)
    scale[scale == 0] = 1
    triangle = np.linalg.qr(rows / scale, mode="r")[:size]
    U, singular, Vt = np.linalg.svd(triangle[:, :-1])
    rank = int(np.sum(singular > singular[0] * size * _EPSILON))
    scaled = Vt[:rank].T @ (U[:, :rank].T @ triangle[:, -1] / singular[:rank])
    weights = scaled * scale[-1] / scale[:-1]
    free = np.linalg.qr((Vt[rank:] / scale[:-1]).T)[0]
    weights -= free @ (free.T @ weights)
    safe = singular[0] < 1e3 * singular[-1] and np.abs(scaled).min() > 1e-5
    return weights, rank, bool(safe)


def least_squares(X: ArrayLike, y: ArrayLike, lam: float = 0.0, *, warn: bool = True) -> Array:
    """The w that minimises ½‖Xw − y‖² + (λ/2)‖w‖², for any matrix; the shortest, if many do."""
    X, y, lam = check.matrix(X, "X"), check.vector(y, "y"), check.penalty(lam)
    points, size = X.shape
    check.same_length(points, len(y), ("X", "y"))
    check.at_most(size, check.MAX_COLUMNS, "colunas de X")
    with np.errstate(all="ignore"):
        weights, rank, safe = _solve_by_svd(X, y, lam)
        if not safe and size <= check.MAX_DEGREE + 1 and points * size**2 <= 3_000_000:
            weights, rank = solve_matrix(X, y, lam)
        check.representable(weights, "Um dos pesos")
        cancelled = _EPSILON * (np.abs(X) @ np.abs(weights)).max() > 1e-4 * np.abs(y).max()
    if warn and rank < size:
        check.warn_underdetermined(rank, size, "Colunas independentes de X")
    if warn and cancelled:
        warnings.warn(
            "As colunas de X são quase dependentes: os termos de X @ w se cancelam, e esse produto "
            "perde a precisão. Para um polinômio, use fit(x, y, M), que não tem esse problema.",
            FitWarning,
            stacklevel=2,
        )
    return weights


def MatrizRegressao(x: ArrayLike, M: int) -> Array:
    """`design_matrix`, under the lecture's names."""
    return design_matrix(x, M)


MinimosQuadrados = least_squares


class Model:
    """A fitted polynomial: `model(x)` predicts, and `model.weights` is w₀, …, w_M."""

    def __init__(self, data: Data, degree: int, lam: float) -> None:
        self.degree, self.lam = degree, lam
        self.underdetermined = lam == 0 and data.distinct <= degree
        self._curves = Curves(data, degree, np.array([lam]))
        self._small_data = data if len(data.x) <= MAX_EXACT_POINTS else None

    def __call__(self, x: ArrayLike) -> Any:
        """ŷ at x: a float for a number, a flat array for a list or column, else x's shape."""
        x = check.numbers(x, "x")
        predicted = self._curves(x.reshape(-1)).reshape(-1)
        if x.ndim == 0:
            return predicted.item()
        return predicted if x.shape[1:] == (1,) else predicted.reshape(x.shape)

    @cached_property
    def weights(self) -> Array:
        """The raw weights. Predictions do not use them: their terms can cancel every digit."""
        fast, precise = self._curves.fast, self._curves.precise.get(0)
        if fast is not None and precise is None:
            with np.errstate(all="ignore"):
                weights, error = fast.combine(fast.basis.raw), fast.error(fast.basis.raw)
                if self._small_data is None or np.all(error / TOLERANCE - np.abs(weights) <= 0):
                    return check.representable(weights.reshape(-1), "Um dos pesos")
            precise = self._small_data.solve_precisely(self.degree, self.lam)
        assert precise is not None
        return check.representable(precise.weights.astype(float).reshape(-1), "Um dos pesos")

    def __repr__(self) -> str:
        note = ", solução de norma mínima" if self.underdetermined else ""
        return f"<Polinômio de grau M = {self.degree}, λ = {self.lam:.3g}{note}>"


class Problem:
    """Points summarised once, so that each fit and its error then take a time independent of N."""

    def __init__(self, x: ArrayLike, y: ArrayLike, max_degree: int) -> None:
        x, y = check.pairs(x, y)
        self.max_degree = check.degree(max_degree)
        self._data = Data(x.copy(), y[:, None].copy(), self.max_degree, reuse=True)

    def fit(self, degree: int, lam: float = 0.0, *, warn: bool = True) -> Model:
        """What `fit` gives on these points."""
        model = Model(self._data, check.degree(degree, self.max_degree), check.penalty(lam))
        if warn and model.underdetermined:
            check.warn_underdetermined(self._data.distinct, model.degree + 1)
        return model

    def rms(self, model: Model) -> float:
        """The RMS error on these points of any model up to `max_degree`, fitted here or not."""
        check.degree(model.degree, self.max_degree)
        return float(self._data.residual_norms(model._curves)[0] / np.sqrt(len(self._data.x)))


def fit(x: ArrayLike, y: ArrayLike, degree: int, lam: float = 0.0, *, warn: bool = True) -> Model:
    """The polynomial of the given degree that minimises ½‖ŷ − y‖² + (λ/2)‖w‖².

    With fewer distinct x than weights and no penalty, it is the one with the shortest w.
    """
    x, y = check.pairs(x, y)
    degree, lam = check.degree(degree), check.penalty(lam)
    if len(x) <= MAX_EXACT_POINTS:  # The model keeps these, to work out its weights when asked.
        x, y = x.astype(float), y.astype(float)
    data = Data(x, y[:, None], degree, reuse=False)
    model = Model(data, degree, lam)
    if warn and model.underdetermined:
        check.warn_underdetermined(data.distinct, degree + 1)
    return model
