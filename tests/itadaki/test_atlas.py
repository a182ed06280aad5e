import numpy as np
import pytest

from bingo._support import paths
from bingo.compiled.draws import DRAWS
from bingo.itadaki import PLAYERS, Query, all_deals, deal, findings, load_atlas, play, search
from bingo.itadaki.atlas import card_table, ranks, win_rate_shares
from bingo.itadaki.comparison import compare_with_study, quadruple_groups
from bingo.itadaki.deals import first_seeds
from bingo.itadaki.runs import run_counts
from tests.twins import assert_near


@pytest.fixture(scope="module")
def rates():
    """[seed, player], straight from the counts."""
    table = load_atlas().table
    wins = np.column_stack([table[f"{p}_wins_free"] + table[f"{p}_wins_no_free"] for p in PLAYERS])
    return wins[np.searchsorted(table["seed"], first_seeds())] / 1e6


def test_the_atlas_is_complete_and_small():
    assert {(len(load_atlas(d).table), load_atlas(d).games) for d in DRAWS} == {(37_440, 10**6)}
    assert sum(path.stat().st_size for path in paths.DATA.iterdir()) < 15_000_000


@pytest.mark.parametrize("draw", DRAWS)
@pytest.mark.parametrize("seed", [0x0000, 0x0514, 0x1F68, 0x86DB, 0xFFFF])
def test_sample_seeds_simulate_again_within_the_error(seed, draw):
    stored, again = load_atlas(draw).odds(seed), play(deal(seed), draw=draw, rng=99)
    pairs = [(stored.mean_calls, again.mean_calls), (stored.won_by("row"), again.won_by("row"))]
    for p in PLAYERS:
        pairs += [
            (stored.win_rate(p, True), again.win_rate(p, True)),
            (stored.gold(p), again.gold(p)),
        ]
    for old, new in pairs:
        assert_near(old, new.value, new.error)


@pytest.mark.parametrize(
    ("draw", "figures"),
    [
        ("step", (20.89, 29.32, 8.50, 35.93, 46.08, 2.245)),
        ("skip", (20.41, 29.56, 8.39, 35.39, 45.22, 2.220)),
        ("fair", (21.13, 28.10, 9.65, 34.36, 45.91, 2.490)),
    ],
)
def test_the_totals_match_independent_figures(draw, figures):
    odds = load_atlas(draw).overall
    ours = [odds.mean_calls, odds.win_rate().times(100), odds.free_gain().times(100)]
    ours += [odds.gold(free=False), odds.gold(free=True), odds.multiple(2).times(100)]
    for estimate, figure in zip(ours, figures, strict=True):
        # Those figures are from 131 million games, and rounded.
        assert_near(estimate, figure, estimate.error * (odds.games / 131e6) ** 0.5 + 0.0012)


def test_ranks_and_shares_count_every_seed(rates):
    assert ranks(0x1F68)["blue"] == 1 + (rates > rates[0x1F68, 2]).sum()
    assert win_rate_shares("step")["share"].sum() == pytest.approx(1)


def test_searches_equal_plain_filters(rates):
    gaps = np.ptp(rates, axis=1)
    unfair = search(Query(sort="unfairest"))
    assert (len(unfair), unfair["seed"][0]) == (37_440, gaps.argmax())
    found = search(Query(sort="worst", player="blue", win_rate=(0.3, 0.31), longest_run=(5, 5)))
    wanted = (
        (rates[:, 2] >= 0.3) & (rates[:, 2] <= 0.31) & (run_counts(all_deals()[:, 2])[:, 3] > 0)
    )
    assert set(found["seed"]) == set(first_seeds()[wanted])
    assert found["win_rate"].is_sorted()


def test_the_worth_of_runs_equals_a_plain_fit_over_all_seeds(rates):
    runs = np.column_stack([np.ones(rates.size), run_counts(all_deals()).reshape(-1, 4)])
    worth = np.linalg.lstsq(runs, 100 * rates.ravel())[0][1:]
    assert findings.run_worth().table.filter(series="step")["value"].to_list() == pytest.approx(
        worth
    )


def test_the_findings_say_what_the_data_say(rates):
    assert "flips: a column wins 56.3% of games and a row 32.2%" in findings.paradox().answer
    assert findings.repair().table["value"][0] == pytest.approx(100 * np.ptp(rates, axis=1).mean())
    seats = 100 * (rates.mean(axis=0) - rates.mean())
    assert findings.seats().table["value"].to_list() == pytest.approx(seats, abs=1e-6)
    tenths = findings.free_centre().table
    assert (len(tenths), tenths["value"].mean()) == (10, pytest.approx(8.50, abs=0.01))
    assert len(card_table("step")) == 4 * 37_440


def test_quadruples():
    assert list(quadruple_groups().values()) == [7, 50, 44, 39, 58, 1_084, 47_819]
    assert "1 / 4 / 7 / 1 between the seats is within luck" in findings.quadruples().answer


def test_the_comparison_reports_disagreement_too():
    verdicts = {each.figure: each.verdict for each in compare_with_study()}
    assert verdicts["Calls a game"] == "agrees"
    assert verdicts["Win rate, %"] == verdicts["Different deals"] == "does not agree"
