"""Independent answers for the solver: mpmath on the raw normal equations, and NIST's."""

import re
from pathlib import Path

import mpmath
import numpy as np

REFERENCE = Path(__file__).parents[2] / "shared" / "reference"
NIST_SETS = ["Norris", "Pontius", "Filip", *(f"Wampler{k}" for k in range(1, 6))]
mp = mpmath.mp.clone()
mp.dps = 1300
_VANISHING = mp.mpf(10) ** -650  # Stands for the limit λ → 0.

X_KINDS = {
    "lecture": lambda rng, n: np.linspace(0, 2 * np.pi, n),
    "random": lambda rng, n: rng.uniform(0, 2 * np.pi, n),
    "unit": lambda rng, n: rng.uniform(0, 1, n),
    "symmetric": lambda rng, n: np.linspace(-3, 3, n),
    "negative": lambda rng, n: rng.uniform(-90, -3, n),
    "years": lambda rng, n: 2015.0 + np.arange(n),
    "unix days": lambda rng, n: 1.7e9 + 86400.0 * np.arange(n),
    "unix seconds": lambda rng, n: 1.7e9 + rng.uniform(0, 60, n),
    "unix nanoseconds": lambda rng, n: 1.7e18 + 8.64e13 * np.arange(n),
    "tiny": lambda rng, n: rng.uniform(1e-9, 2e-9, n),
    "repeated": lambda rng, n: rng.choice([0.1, 0.7, 2.0, 3.5], n),
    "repeated years": lambda rng, n: rng.choice([1991.0, 2000, 2010, 2022], n),
    "single": lambda rng, n: np.full(n, 2020.0),
    "near one": lambda rng, n: 1 + rng.uniform(-1e-3, 1e-3, n),
    "clusters": lambda rng, n: rng.choice([0.0, 1, 5], n) + 1e-6 * rng.normal(size=n),
    "outlier": lambda rng, n: np.append(rng.uniform(0, 1, n - 1), 1e4),
    "decades": lambda rng, n: 10 ** rng.uniform(-4, 4, n),
}


def sample(kind, n, noise, seed=0):
    """x of one kind, and one period of a sine over its range, with noise."""
    rng = np.random.default_rng(seed)
    x = X_KINDS[kind](rng, n)
    return x, np.sin(1 + 2 * np.pi * (x - x.min()) / (np.ptp(x) or 1)) + rng.normal(0, noise, n)


def grid(x, count=21):
    """Points over x's range and a tenth of it beyond each end."""
    return x.min() + (np.ptp(x) or 1) * np.linspace(-0.1, 1.1, count)


class Oracle:
    """The ridge solutions of every degree up to `highest`, from one Cholesky factorisation."""

    def __init__(self, x, y, highest, lam=0.0):
        x, y = ([mp.mpf(float(value)) for value in values] for values in (x, y))
        power, sums, right = [mp.one] * len(x), [], []
        for _ in range(2 * highest + 1):
            sums.append(mp.fsum(power))
            right.append(mp.fdot(power, y))
            power = [a * b for a, b in zip(power, x, strict=True)]
        self.lower, self.forward = [], []
        for i in range(highest + 1):
            row = []
            for j, above in enumerate(self.lower):
                row.append((sums[i + j] - mp.fdot(row, above)) / above[j])
            diagonal = mp.sqrt(sums[2 * i] + (float(lam) or _VANISHING) - mp.fdot(row, row))
            self.forward.append((right[i] - mp.fdot(row, self.forward)) / diagonal)
            self.lower.append([*row, diagonal])

    def _descending(self, degree):
        weights = []
        for i in range(degree, -1, -1):
            column = [self.lower[k][i] for k in range(degree, i, -1)]
            weights.append((self.forward[i] - mp.fdot(column, weights)) / self.lower[i][i])
        return weights

    def weights(self, degree):
        return np.array([float(w) for w in reversed(self._descending(degree))])

    def curve(self, degree, at):
        points, total = np.array([mp.mpf(float(point)) for point in at]), 0
        for weight in self._descending(degree):
            total = total * points + weight
        return total.astype(float)


def relative_error(found, exact):
    """The largest difference, relative to the largest exact value."""
    return np.abs(found - exact).max() / max(np.abs(exact).max(), 1e-200)


def nist(name):
    """x, y and the certified weights of one NIST StRD set."""
    lines = (REFERENCE / "nist" / f"{name}.dat").read_text(encoding="ascii").splitlines()
    certified = [float(line.split()[1]) for line in lines if re.match(r"\s*B\d+\s", line)]
    y, x = np.loadtxt(lines[60:], unpack=True)
    return x, y, np.array(certified)


def correct_digits(found, certified):
    """NIST's log relative error for the worst weight; 15 digits are certified."""
    return -np.log10(max(np.abs(found / certified - 1).max(), 1e-15))
