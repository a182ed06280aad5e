import numpy as np
import pytest
from scipy import stats

from bingo._support import phrases
from bingo.estimates import Distribution, exactly, normal, proportion


@pytest.mark.parametrize(("hits", "trials"), [(0, 50), (3, 1000), (400, 1000), (7, 7)])
def test_a_proportion_has_scipys_exact_interval(hits, trials):
    estimate = proportion(hits, trials)
    assert (estimate.low, estimate.high) == pytest.approx(
        stats.binomtest(hits, trials).proportion_ci()
    )


def test_a_histogram_gives_the_statistics_of_its_sample():
    sample = np.random.default_rng(0).poisson(9, 500)
    seen = Distribution.from_counts(np.bincount(sample))
    interval = stats.ttest_1samp(sample, 0).confidence_interval()
    assert (seen.mean.low, seen.mean.high) == pytest.approx(interval)
    assert seen.variance.value == pytest.approx(sample.var(ddof=1))
    for share in (0.1, 0.5, 0.9):
        assert seen.quantile(share) == np.quantile(sample, share, method="inverted_cdf")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (phrases.with_margin(normal(41.36857, 0.03)), "41.37 ± 0.06"),
        (phrases.with_margin(normal(41.36857, 1.6)), "41 ± 3"),
        (phrases.with_margin(exactly(12.0719)), "12.07 (exact)"),
        (phrases.percent(proportion(303_600, 10**6)), "30.36% ± 0.09"),
        (phrases.percent(proportion(0, 1000)), "none seen (under 0.37%)"),
        (phrases.percent(proportion(0, 0)), "–"),
        (phrases.one_in(1 / 212_085), "1 in 212,085"),
        (phrases.one_in(3.9e-20), "1 in 2.56 × 10¹⁹"),
        (phrases.significant(1234.5), "1,200"),
    ],
)
def test_numbers_show_only_the_digits_they_have(words, expected):
    assert words == expected
