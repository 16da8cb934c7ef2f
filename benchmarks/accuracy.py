"""Print the solver's errors against mpmath and NIST: `python -m benchmarks.accuracy`."""

import itertools

import numpy as np

from polyfit_helpers import design_matrix, exact_weights, fit, least_squares
from polyfit_helpers.evaluation import predictions
from tests import oracle

DEGREES = range(16)
LAMS = [0, *np.exp(np.arange(-30, 11, 5))]


def worst_errors(kind: str) -> tuple[float, float]:
    """The worst relative error of a curve, from `fit` or from a map, and of a single weight."""
    curves: list[float] = []
    weights: list[float] = []
    for seed, (n, noise) in enumerate(itertools.product([5, 10, 17, 300], [0, 0.2])):
        x, y = oracle.sample(kind, n, noise, seed)
        at = oracle.grid(x)
        mapped = predictions(x, y, at, DEGREES, LAMS)
        for j, lam in enumerate(LAMS):
            exact = oracle.Oracle(x, y, DEGREES[-1], lam)
            for degree in DEGREES:
                model = fit(x, y, degree, lam, warn=False)
                found = np.array([model(at), mapped[degree, j]])
                curves.append(oracle.relative_error(found, exact.curve(degree, at)))
                weights.extend(map(oracle.relative_error, model.weights, exact.weights(degree)))
    return np.max(curves), np.max(weights)


def main() -> None:
    print("| x | Worst curve | Worst weight |\n|---|---|---|")
    for kind in oracle.X_KINDS:
        curve, weight = worst_errors(kind)
        print(f"| {kind} | {curve:.0e} | {weight:.0e} |", flush=True)
    if not oracle.REFERENCE.is_dir():
        print("\nNIST's sets were skipped: ../shared/reference is absent.")
        return
    solvers = {
        "fit": lambda x, y, degree: fit(x, y, degree).weights,
        "least_squares": lambda x, y, degree: least_squares(design_matrix(x, degree), y),
        "exact_weights": exact_weights,
        "np.polyfit": lambda x, y, degree: np.polyfit(x, y, degree)[::-1],
        "Polynomial.fit": lambda x, y, M: np.polynomial.Polynomial.fit(x, y, M).convert().coef,
    }
    print("\n| Correct digits on NIST's sets | Worst | Mean |\n|---|---|---|")
    for name, solve in solvers.items():
        digits = [
            oracle.correct_digits(solve(x, y, len(certified) - 1), certified)
            for x, y, certified in map(oracle.nist, oracle.NIST_SETS)
        ]
        print(f"| `{name}` | {min(digits):.1f} | {np.mean(digits):.1f} |")


if __name__ == "__main__":
    main()
