"""The study's open questions, each answered from the atlas by a sentence and a table."""

from dataclasses import dataclass
from itertools import product

import numpy as np
import polars as pl
import scipy

from bingo._support.caching import locked_cache
from bingo._support.phrases import listed, odds
from bingo.estimates import Z95
from bingo.itadaki.atlas import RUN_COLUMNS, card_table, load_atlas
from bingo.itadaki.comparison import compare_with_study, quadruple_groups, quadruple_rate
from bingo.itadaki.deals import PLAYERS
from bingo.itadaki.published import study
from bingo.itadaki.quadruples import allows_quadruple
from bingo.itadaki.runs import RUN_LENGTHS
from bingo.itadaki.seeds import SEEDS, format_seed
from bingo.patterns import LINE_KINDS

_COMPARED_DRAWS = ("step", "fair")


@dataclass(frozen=True, eq=False)
class Finding:
    """An answer. Its table has a row for each bar: `label`, `series`, `value` and `margin`."""

    question: str
    headline: str  # the figure to remember
    answer: str
    detail: str
    table: pl.DataFrame


@locked_cache
def run_worth() -> Finding:
    """A least-squares fit of win rate on a card's runs, weighted by seeds."""
    rows, explained = [], {}
    for draw in _COMPARED_DRAWS:
        cards = card_table(draw)
        runs = np.column_stack([np.ones(len(cards)), cards.select(RUN_COLUMNS).to_numpy()])
        rates, weights = 100 * cards["win_rate"].to_numpy(), cards["seeds"].to_numpy()
        weighted = runs * weights[:, None]
        inverse = np.linalg.inv(weighted.T @ runs)
        worth = inverse @ (weighted.T @ rates)
        misses = rates - runs @ worth
        explained[draw] = 1 - np.cov(misses, fweights=weights) / np.cov(rates, fweights=weights)
        pull = weighted * misses[:, None] @ inverse  # each card's pull on the fit: robust errors
        errors = np.sqrt((pull**2).sum(axis=0))
        fitted = zip(RUN_LENGTHS, worth[1:], errors[1:], strict=True)
        rows += [(f"Run of {size}", draw, value, Z95 * error) for size, value, error in fitted]
    two, three, four, five = (value for _, draw, value, _ in rows if draw == "step")
    return Finding(
        "What is a run worth?",
        f"{five:+.1f} points",
        f"A run of five adds {five:.1f} points to a card's win rate, a run of four {four:.1f}, "
        f"of three {three:.1f} and of two {two:.1f}.",
        f"Runs alone explain {explained['step']:.0%} of the variance between cards, against "
        f"{explained['fair']:.0%} under a fair draw. The rest lies in which numbers a card has "
        "and in how it overlaps the other three.",
        _bars(rows),
    )


@locked_cache
def paradox() -> Finding:
    """Rows against columns."""
    shares = {
        (kind, draw): load_atlas(draw).overall.won_by(kind).times(100)
        for draw, kind in product(_COMPARED_DRAWS, LINE_KINDS)
    }
    row, column, fair_row, fair_column = (
        shares[kind, draw].value for draw in _COMPARED_DRAWS for kind in LINE_KINDS[:2]
    )
    verdict = "The bingo paradox flips" if column > row else "The bingo paradox holds"
    return Finding(
        "Does the bingo paradox hold here?",
        f"{column:.0f}% columns",
        f"{verdict}: a column wins {column:.1f}% of games and a row {row:.1f}%.",
        "With several cards in play, ordinary bingo is won more often by a row. Under a fair draw "
        f"these same cards give rows {fair_row:.1f}% and columns {fair_column:.1f}%. But runs lie "
        "in columns, and the game's draw pours its odds down them.",
        _bars([(kind.title(), draw, s.value, s.margin) for (kind, draw), s in shares.items()]),
    )


@locked_cache
def free_centre() -> Finding:
    """The gain from the free centre, for each tenth of all cards."""
    weight, gain = pl.col("seeds"), 100 * pl.col("free_gain")
    tenths = (
        card_table("step")
        .group_by(tenth=10 - (pl.col("rank") - 1) * 10 // weight.sum())
        .agg(
            gain=(gain * weight).sum() / weight.sum(),
            margin=Z95 * gain.std() / pl.len().sqrt(),
            rate=100 * (pl.col("win_rate") * weight).sum() / weight.sum(),
        )
        .sort("tenth")
        .with_columns(lift=pl.col("gain") / (pl.col("rate") - pl.col("gain") / len(PLAYERS)))
    )
    worst, best = tenths.row(0, named=True), tenths.row(-1, named=True)
    in_points, in_proportion = (worst[key] > best[key] for key in ("gain", "lift"))
    verdict = "Yes" if in_points else "Only in proportion" if in_proportion else "No"
    return Finding(
        "Does the free centre help bad cards more than good ones?",
        f"{worst['gain'] - best['gain']:+.1f} points",
        f"{verdict}: it adds {worst['gain']:.2f} points to the worst tenth of cards and "
        f"{best['gain']:.2f} to the best.",
        f"Against their own rates without it, that lifts the worst by {worst['lift']:.0%} and the "
        f"best by {best['lift']:.0%}. Cards are ranked by their win rate over all games.",
        _bars([(str(row[0]), "step", row[1], row[2]) for row in tenths.iter_rows()]),
    )


@locked_cache
def seats() -> Finding:
    """Each seat's win rate over all seeds."""
    overall = load_atlas().overall
    mean = overall.win_rate().value
    rates = {player: overall.win_rate(player) for player in PLAYERS}
    worst, *_, best = sorted(PLAYERS, key=lambda player: rates[player].value)
    gap = 100 * (rates[best].value - rates[worst].value)
    return Finding(
        "Is any seat favoured overall?",
        f"{gap:.3f} points",
        f"{'Not enough to notice' if gap < 0.1 else 'Yes'}: over all seeds, {best.title()} leads "
        f"{worst.title()} by {gap:.3f} points, around a win rate of {mean:.2%}.",
        "The bias belongs to the cards, and every seat is dealt its share of good ones.",
        _bars([(p.title(), p, 100 * (r.value - mean), 100 * r.margin) for p, r in rates.items()]),
    )


@locked_cache
def quadruples() -> Finding:
    """How rare a quadruple is, and an exact test of the study's split between the seats."""
    theirs = list(study()["quadruples"].values())
    splits = [
        split for split in product(range(sum(theirs) + 1), repeat=4) if sum(split) == sum(theirs)
    ]
    even = scipy.stats.multinomial(sum(theirs), [0.25] * 4)
    chances = even.pmf(splits)
    as_uneven = chances[chances <= even.pmf(theirs) * (1 + 1e-9)].sum()

    ours = [int(load_atlas().table[f"{player}_quadruple"].sum()) for player in PLAYERS]
    differ = scipy.stats.chisquare(ours).pvalue
    barred = map(format_seed, np.flatnonzero(~allows_quadruple().any(axis=1)).tolist())
    counts = zip(PLAYERS, ours, strict=True)
    return Finding(
        "How rare is a quadruple bingo?",
        odds(quadruple_rate()),
        f"A game's odds of a quadruple are {odds(quadruple_rate())}. The study's split of "
        f"{' / '.join(map(str, theirs))} between the seats "
        f"{'is within luck' if as_uneven > 0.05 else 'is hard to put down to luck'}: equal seats "
        f"would split at least that unevenly {as_uneven:.0%} of the time.",
        f"The {sum(ours):,} quadruples here show {'a' if differ < 0.05 else 'no'} difference "
        f"between the seats (chi-square p = {differ:.2f}). {quadruple_groups()['all four']:,} "
        f"seeds allow one for all four players, and only {listed(barred)} allow none.",
        _bars([(player.title(), player, count, Z95 * count**0.5) for player, count in counts]),
    )


@locked_cache
def repair() -> Finding:
    """How many deals there are, and the mean gap under each rule."""
    gaps = {
        draw: 100 * np.average(card_table(draw)["gap"], weights=card_table(draw)["seeds"])
        for draw in _COMPARED_DRAWS
    }
    deals = load_atlas().table
    return Finding(
        "How many games are there, and would a fair draw mend them?",
        f"{len(deals):,} deals",
        f"The {SEEDS:,} seeds give only {len(deals):,} different deals, and a fair draw would "
        f"remove {1 - gaps['fair'] / gaps['step']:.0%} of their unfairness.",
        f"The gap between a seed's best and worst card averages {gaps['step']:.2f} points, and "
        f"would average {gaps['fair']:.2f}. What is left comes from the deal, because cards "
        f"overlap. Up to {deals['seeds'].to_numpy().max()} seeds share one deal.",
        _bars([(draw.title(), draw, gap, None) for draw, gap in gaps.items()]),
    )


@locked_cache
def against_study() -> Finding:
    """How far each measured figure lies from the published one."""
    compared = [each for each in compare_with_study() if each.error is not None]
    agreeing = sum(each.verdict == "agrees" for each in compared)
    return Finding(
        "Do the study's own figures hold?",
        f"{agreeing} of {len(compared)}",
        f"{agreeing} of the study's {len(compared)} figures agree with ours, within 1% or three "
        f"standard errors, and {len(compared) - agreeing} do not.",
        "The cards are the same, but several of its figures do not follow from the rules that it "
        "describes, and the cause is unknown. Its single seeds were picked as the extremes of "
        "many noisy estimates, so they are partly luck. Nothing here is tuned to match.",
        _bars([(c.figure, c.verdict, 100 * c.difference / c.published, None) for c in compared]),
    )


def _bars(rows: list[tuple[str, str, float, float | None]]) -> pl.DataFrame:
    schema = {"label": pl.String, "series": pl.String, "value": pl.Float64, "margin": pl.Float64}
    return pl.DataFrame(rows, schema, orient="row")
