"""`ffapp lab laws`: falseness against frequency and polysemy (2021, sections 4.1 and 4.2)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ffapp.core.atlas import LATIN
from ffapp.core.errors import InputError
from ffapp.core.pack.reader import Pack
from ffapp.lab.research.cognates import Cognates
from ffapp.lab.research.divergence import Pair
from ffapp.lab.research.estimates import POWERS, Curve, Estimate, Numbers, chance, correlation, fit_power
from ffapp.lab.research.observations import Observation, observe
from ffapp.lab.research.results import Results

FEWEST_PAIRS = 20
_LAWS = {"frequency": "Zipf frequency", "polysemy": "log2 of the number of synsets"}
_SAMPLES = ("detected", "confirmed", "attested", "shuffled")
_KEYS = ("law", "sample", "first", "second", "pairs")


class Finding(NamedTuple):
    law: str
    sample: str
    direction: Pair
    x: Numbers
    falseness: Numbers
    rho: Estimate
    p: float
    curve: Curve

    def keys(self) -> list[object]:
        return [self.law, self.sample, *self.direction, len(self.x)]


class Summary(NamedTuple):
    """Of a law's correlations in one sample, over the directions."""

    law: str
    sample: str
    median: float
    least: float
    most: float
    directions: int
    above_zero: int
    """How many intervals lie wholly so."""
    below_zero: int


def report_laws(pack: Pack, cognates: Cognates, results: Results) -> list[Summary]:
    codes = [code for code in cognates.codes if code != LATIN]
    findings, observed = list[Finding](), []
    for direction in tqdm(list(permutations(codes, 2)), "directions"):
        samples = observe(pack, cognates, direction[0], direction[1])
        observed += [(*direction, *each) for each in samples["all"]]
        for name in _SAMPLES:
            if len(samples[name]) >= FEWEST_PAIRS:
                findings += _findings(name, (direction[0], direction[1]), samples[name])
    if not findings:
        raise InputError(
            f"no two languages have {FEWEST_PAIRS} false friends among their cognates with vectors"
        )
    findings.sort(key=lambda each: (each.law, _SAMPLES.index(each.sample)))
    results.table("observations", ["first", "second", *Observation._fields], observed)
    results.table(
        "correlations", [*_KEYS, "rho", "low", "high", "p"], ([*f.keys(), *f.rho, f.p] for f in findings)
    )
    estimates = [name + end for name in "abc" for end in ("", "_low", "_high")]
    results.table("fits", [*_KEYS, *estimates, "r2", "b_at_bound"], map(_fit_row, findings))
    results.table("summary", Summary._fields, summary := list(_summarise(findings)))
    for law in _LAWS:
        _plot_correlations(law, [each for each in findings if each.law == law], codes, results)
        _plot_fits(law, [each for each in findings if each.law == law], codes, results)
    return summary


def _findings(sample: str, direction: Pair, pairs: Sequence[Observation]) -> Iterator[Finding]:
    falseness, frequency, polysemy = np.array([(o.falseness, o.frequency, o.polysemy) for o in pairs]).T
    for law, x, held in ("frequency", frequency, polysemy), ("polysemy", polysemy, frequency):
        rho, p = correlation(x, falseness, held), chance(x, falseness, held)
        yield Finding(law, sample, direction, x, falseness, rho, p, fit_power(x, falseness))


def _fit_row(finding: Finding) -> list[object]:
    a, b, c, explained = finding.curve
    return [*finding.keys(), *a, *b, *c, explained, b.value in (POWERS[0], POWERS[-1])]


def _summarise(findings: Sequence[Finding]) -> Iterator[Summary]:
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.law, finding.sample].append(finding.rho)
    for (law, sample), estimates in groups.items():
        values, lows, highs = np.array(estimates).T
        median, least, most = np.percentile(values, [50, 0, 100]).tolist()
        yield Summary(law, sample, median, least, most, len(values), int(sum(lows > 0)), int(sum(highs < 0)))


def _plot_correlations(law: str, findings: Sequence[Finding], codes: list[str], results: Results) -> None:
    directions = list(permutations(codes, 2))
    with results.plot(f"{law}-correlations", (7, 2 + 0.3 * len(directions))) as figure:
        axes = figure.subplots()
        for step, name in enumerate(_SAMPLES):
            if chosen := [each for each in findings if each.sample == name]:
                values, lows, highs = np.array([each.rho for each in chosen]).T
                places = [directions.index(each.direction) + (step - 1.5) / 5 for each in chosen]
                axes.hlines(places, lows, highs, color=f"C{step}", linewidth=0.8)
                axes.plot(values, places, ".", color=f"C{step}", label=name)
        axes.axvline(0, color="grey", linewidth=0.8)
        axes.set_yticks(range(len(directions)), map("-".join, directions))
        axes.set_xlabel(f"partial Spearman correlation of falseness with {law}, and its 95% interval")
        axes.invert_yaxis()
        figure.legend(loc="outside upper center", ncols=len(_SAMPLES))


def _plot_fits(law: str, findings: Sequence[Finding], codes: list[str], results: Results) -> None:
    with results.plot(f"{law}-fits", (2 * len(codes) + 1, 1.7 * len(codes) + 1)) as figure:
        grid = figure.subplots(len(codes), len(codes), sharex=True, sharey=True)
        for each in (each for each in findings if each.sample in _SAMPLES[:2]):
            axes, colour = grid[*map(codes.index, each.direction)], f"C{_SAMPLES.index(each.sample)}"
            xs = np.linspace(each.x.min(), each.x.max())
            axes.plot(each.x, each.falseness, ".", markersize=2, alpha=0.4, color=colour)
            axes.plot(xs, each.curve.at(xs), color=colour)
            axes.set_title("-".join(each.direction))
        figure.supxlabel(_LAWS[law])
        figure.supylabel("falseness: detected pairs in blue, and the confirmed among them in orange")
