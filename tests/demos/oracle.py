"""The lecture's objective solved in high precision, with none of the package's code."""

from functools import cache

import mpmath
import numpy as np

DIGITS = 120


@cache
def _weights(x, y, degree, lam):
    X = mpmath.matrix([[mpmath.mpf(value) ** j for j in range(degree + 1)] for value in x])
    # A vanishing penalty picks the minimum-norm solution where there are many.
    penalty = mpmath.eye(degree + 1) * (lam or mpmath.mpf("1e-70"))
    return list(mpmath.lu_solve(X.T * X + penalty, X.T * mpmath.matrix(y)))


def weights(x, y, degree, lam=0.0):
    with mpmath.workdps(DIGITS):
        return np.array(_weights(tuple(x), tuple(y), degree, float(lam)), dtype=float)


def curve(x, y, degree, at, lam=0.0):
    with mpmath.workdps(DIGITS):
        w = _weights(tuple(x), tuple(y), degree, float(lam))
        powers = range(degree + 1)
        return np.array([float(mpmath.fdot(w, [mpmath.mpf(v) ** j for j in powers])) for v in at])


def rms(a, b):
    return np.sqrt(np.mean((a - b) ** 2))
