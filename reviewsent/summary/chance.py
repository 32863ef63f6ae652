"""Which of many differences between two shares are beyond chance.

A table of shares has four rows: how many reviews say something and out of how many, first on one
side and then on the other. Each column is a comparison.
"""

import numpy as np

from reviewsent.engine.bits import Flags, Floats, Indices

# Fewer reviews are never a finding, however alike they are.
FEWEST_REVIEWS = 10


def is_testable(shares: Indices) -> Flags:
    hits, size, other_hits, other_size = shares
    both = hits + other_hits
    is_large = np.minimum(size, other_size) >= FEWEST_REVIEWS
    return np.asarray(is_large & (both > 1) & (both < size + other_size))


def excess(shares: Indices) -> Floats:
    """The first side's hits beyond those expected by chance, and the variance of that.

    Both add up over groups, which gives Mantel and Haenszel's test.
    """
    hits, size, other_hits, other_size = shares.astype(float)
    total = np.maximum(size + other_size, 1)
    pooled = (hits + other_hits) / total
    variance = pooled * (1 - pooled) * size * other_size / np.maximum(total - 1, 1)
    return np.array([hits - size * pooled, variance])


def beyond_chance(shares: Indices, risk: float) -> tuple[Flags, Floats]:
    """Fisher's exact test and its p-values. `risk` is the chance of even one false finding.

    The risk is divided among the comparisons that have enough reviews ever to pass, which is
    Tarone's form of Bonferroni's correction.
    """
    from scipy.stats import hypergeom  # a third of a second, which only a comparison needs

    hits, size, other_hits, other_size = shares
    urn = np.array([size + other_size, hits + other_hits, size])
    extremes = np.maximum(urn[1] - other_size, 0), np.minimum(urn[1], size)
    least = np.sort(2 * np.exp(np.minimum(*(hypergeom.logpmf(end, *urn) for end in extremes))))
    could_pass = 1 + np.count_nonzero(least[1:] <= risk / np.arange(1, len(least)))
    # A tail is slow to sum, and cannot be small unless its first term is. The others keep 1.
    worth = 2 * np.exp(hypergeom.logpmf(hits, *urn)) <= risk / could_pass
    higher = np.where(excess(shares)[0] > 0, [hits, size], [other_hits, other_size])[:, worth]
    p_values = np.ones(len(hits))
    p_values[worth] = 2 * hypergeom.sf(higher[0] - 1, *urn[:2, worth], higher[1])
    return p_values <= risk / could_pass, p_values
