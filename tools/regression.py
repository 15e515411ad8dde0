"""The one way in which weights are fitted."""

import math
from collections.abc import Sequence


def fitted(rows: Sequence[Sequence[float]], ridge: float) -> list[float]:
    """Ridge logistic regression, by Newton steps on one weight at a time.

    Each row has its signs turned so that it should score above zero.
    """
    columns = [[(at, x) for at, x in enumerate(column) if x] for column in zip(*rows, strict=True)]
    fit, scores = [0.0] * len(columns), [0.0] * len(rows)
    for _ in range(80):
        for index, column in enumerate(columns):
            slope, curve = -ridge * fit[index], ridge
            for at, x in column:
                miss = 1 / (1 + math.exp(scores[at]))
                slope += x * miss
                curve += x * x * miss * (1 - miss)
            fit[index] += slope / curve
            for at, x in column:
                scores[at] += x * slope / curve
    return fit
