"""Ridge regression on raw weights, solved in a basis made for the data.

Each float64 solution comes with an estimate of its rounding error. One that cannot be trusted is
solved again by `exact.py`.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import validation as check
from .exact import NormalEquations, PrecisePolynomial
from .reduction import Reduced, blocks, lagrange_blocks, leja, reduce
from .validation import Array

TOLERANCE = 1e-9
_EPSILON = np.finfo(float).eps
_PROBES = np.linspace(-0.05, 1.05, 23)  # Where curves are checked, as fractions of x's range.


class Basis:
    """φₖ(x) = (x − z₀)…(x − zₖ₋₁), times xᴹ⁻ᵏ where |zₖ| > 1, on nodes z picked from the data.

    Products lose no digits, however large or clustered x is. Each φₖ is largest at its own node,
    which keeps the columns of the data apart; the power of x does the same for the penalty's.
    """

    def __init__(self, x: Array, degree: int) -> None:
        nodes = leja(x, degree + 1, np.maximum(np.abs(x), 1))
        self.rank = len(nodes)
        self.nodes = nodes + [0.0] * (degree + 1 - self.rank)
        self.powers = [degree - k if abs(z) > 1 else 0 for k, z in enumerate(self.nodes)]

    def __call__(self, x: Array) -> Array:
        """One row a point, one column a basis polynomial."""
        factors = x[:, None] - [0.0, *self.nodes[:-1]]
        factors[:, 0] = 1
        values = factors.cumprod(axis=1)
        values *= np.vander(x, len(self.nodes), increasing=True)[:, self.powers]
        return values

    @cached_property
    def raw(self) -> Array:
        """Column k holds the raw weights of φₖ."""
        size = len(self.nodes)
        columns, product = np.zeros((size, size)), [1.0]
        for k, (node, power) in enumerate(zip(self.nodes, self.powers, strict=True)):
            columns[power : power + k + 1, k] = product
            product = [a - node * b for a, b in zip([0, *product], [*product, 0], strict=True)]
        return columns


class FloatSolution:
    """The minimisers for one degree and several λ. Arrays are indexed by λ, row and sample."""

    def __init__(self, data: Reduced, degree: int, lams: Array, probes: Array) -> None:
        with np.errstate(all="raise"):
            self.basis = basis = Basis(data.nodes, degree)
            values = basis(np.concatenate([data.nodes, probes]))
        A, at_probes = values[: -len(probes)], values[-len(probes) :]
        A = A if data.R is None else data.R @ A
        b, known = data.target, data.magnitude
        if basis.rank <= degree or lams.any():
            ratios = np.abs(A).max(axis=0) / np.abs(basis.raw).max(axis=0)
            # A λ too small to move any digit stands for the limit λ → 0.
            roots = np.where(lams > 0, np.sqrt(lams), 1e-20 * ratios[: basis.rank].min())
            penalty = roots[:, None, None] * basis.raw
            A = np.concatenate([A[None].repeat(len(lams), axis=0), penalty], axis=1)
            b = np.concatenate([b, np.zeros((degree + 1, b.shape[1]))])
            known = np.concatenate([known, np.zeros((degree + 1, known.shape[1]))])
        else:
            A = A[None].repeat(len(lams), axis=0)

        self._scale = np.abs(A).max(axis=1, keepdims=True)
        self._A = A = A / self._scale
        self._inverse = inverse = np.linalg.inv(np.linalg.qr(A, mode="r"))
        c, residual = 0, b
        for _ in range(3):  # Solve, then correct twice. The last correction measures the error.
            self._step = inverse @ (inverse.mT @ (A.mT @ residual))
            c = c + self._step
            residual = b - A @ c
        self._c = c

        size = np.abs(A)
        self._row_noise = _EPSILON * (known + size @ np.abs(c))
        underflow = 1e-300 if known.any() else 0
        self._gradient_noise = _EPSILON * (size.mT @ np.abs(residual)) + underflow
        curve = np.abs(self.combine(at_probes)).max(axis=(1, 2))
        self.trusted = self.error(at_probes).max(axis=(1, 2)) - TOLERANCE * curve <= 0

    def combine(self, rows: Array) -> Array:
        """The solution's combination of the basis columns in `rows`."""
        return rows / self._scale @ self._c

    def error(self, rows: Array) -> Array:
        """How far rounding can have moved `combine(rows)`, to first order."""
        rows = rows / self._scale
        gain = rows @ self._inverse @ self._inverse.mT
        from_rows = np.abs(gain @ self._A.mT) @ self._row_noise
        return from_rows + np.abs(gain) @ self._gradient_noise + np.abs(rows @ self._step)


class Data:
    """Checked points, with one column of y a sample, ready for any degree up to `max_degree`."""

    def __init__(self, x: NDArray[Any], y: NDArray[Any], max_degree: int, reuse: bool) -> None:
        self.x, self.y, self.max_degree = x, y, max_degree
        self.reduced: Reduced | None
        if reuse or len(x) > 256:
            self.reduced = reduce(x, y, max_degree)
        else:  # For one small fit, the summary would cost more than it saves.
            self.reduced = Reduced(x.astype(float), None, y.astype(float), np.abs(y, dtype=float))
        points = (np.unique(x) if self.reduced is None else self.reduced.nodes).tolist()
        self.distinct = len(set(points))  # Counted only as far as max_degree + 1 when reduced.
        low, high = float(x.min()), float(x.max())
        with np.errstate(all="ignore"):
            self.probes = low + (high - low or abs(low) or 1) * _PROBES
        self._equations: NormalEquations | None = None

    def solve_precisely(self, degree: int, lam: float) -> PrecisePolynomial:
        if self._equations is None or self._equations.degree < degree:
            # Doubling bounds how often a rising degree sums the data again.
            self._equations = NormalEquations(self.x, self.y, min(2 * degree, self.max_degree))
        return self._equations.solve(degree, lam)

    @cached_property
    def _unexplained(self) -> float:
        """The norm of the residual that no polynomial up to `max_degree` removes."""
        assert self.reduced is not None and self.reduced.R is not None
        best = np.linalg.solve(self.reduced.R, self.reduced.target)
        pieces = zip(lagrange_blocks(self.x, self.reduced.nodes), blocks(self.y), strict=True)
        return float(norm(np.array([norm((rows.T @ best - y).ravel()) for rows, y in pieces])))

    def residual_norms(self, curves: "Curves") -> Array:
        """‖ŷ − y‖ on these points for each λ of `curves`, in time independent of their number."""
        if self.reduced is None or self.reduced.R is None:
            pieces = zip(blocks(self.x), blocks(self.y), strict=True)
            return norm(np.array([norm((curves(x) - y)[..., 0]) for x, y in pieces]).T)
        misfit = self.reduced.R @ curves(self.reduced.nodes) - self.reduced.target
        return np.hypot(norm(misfit[..., 0]), self._unexplained)


def norm(values: Array) -> Array:
    """The Euclidean norm along the last axis, safe from overflow and underflow."""
    largest = np.abs(values).max(axis=-1, initial=1e-300)
    return np.asarray(largest * np.linalg.norm(values / largest[..., None], axis=-1))


class Curves:
    """The fits of one degree for several λ: from float64 where it is trusted, else precise."""

    def __init__(self, data: Data, degree: int, lams: Array) -> None:
        self._shape = len(lams), data.y.shape[1]
        self.fast: FloatSolution | None = None
        if data.reduced is not None:
            try:
                with np.errstate(all="ignore"):
                    self.fast = FloatSolution(data.reduced, degree, lams, data.probes)
            except (FloatingPointError, np.linalg.LinAlgError):
                pass  # Beyond float64's range: every λ is solved precisely below.
        self.precise = {
            i: data.solve_precisely(degree, lam)
            for i, lam in enumerate(lams.tolist())
            if self.fast is None or not self.fast.trusted[i]
        }

    def __call__(self, x: NDArray[Any]) -> Array:
        """Predictions, indexed by λ, point and sample."""
        result = np.empty((self._shape[0], len(x), self._shape[1]))
        start = 0
        for block in blocks(x):
            part = result[:, start : start + len(block)]
            start += len(block)
            if self.fast is not None:
                with np.errstate(all="ignore"):
                    part[:] = self.fast.combine(self.fast.basis(block))
            for i, polynomial in self.precise.items():
                part[i] = polynomial(block)
        return check.representable(result, "Uma das previsões")
