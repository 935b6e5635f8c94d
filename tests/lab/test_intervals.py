import pytest

from playmat.lab.intervals import holm, wilson


@pytest.mark.parametrize(
    ("hits", "trials", "interval"),
    [
        (50, 100, (0.4038, 0.5962)),
        (0, 10, (0, 0.2775)),
        (10, 10, (0.7225, 1)),
        (81, 263, (0.2553, 0.3662)),
        (0, 0, (0, 1)),
    ],
)
def test_known_wilson_intervals(hits, trials, interval):
    assert wilson(hits, trials) == pytest.approx(interval, abs=1e-4)


def test_holm_stops_at_the_first_claim_that_stands():
    assert holm([0.03, 0.005, 0.04, 0.015]) == [False, True, False, True]
