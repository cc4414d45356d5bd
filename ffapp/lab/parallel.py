"""How often a word is translated by another in Europarl's parallel text."""

from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from ffapp.core.languages import Language
from ffapp.lab.matrices import entry_rows
from ffapp.lab.vocabulary import Vocabulary

# (Sentences of one side, of the other) that can answer each other, with the cost of that shape.
_SHAPES = {(1, 1): 0.0, (2, 1): 2.5, (1, 2): 2.5, (1, 0): 6.0, (3, 1): 5.0, (1, 3): 5.0}


class Proceedings:
    """One language's side of the corpus: its sentences, and the lemmas of each."""

    def __init__(self, corpora: Path, language: Language, vocabulary: Vocabulary) -> None:
        folder = corpora / "europarl_raw" / str(language.sources.europarl)
        self.sittings = {
            path.stem: path.read_text("utf-8").splitlines() for path in sorted(folder.glob("ep-*"))
        }
        lemma_of: dict[str, tuple[float, int]] = {}
        for number, lemma in enumerate(vocabulary.lemmas):
            for lexeme in lemma.lexemes:
                for form, features in lexeme.table:
                    weight = lexeme.frequency * vocabulary.feature_shares[lexeme.pos, features]
                    lemma_of[form.lower()] = max(lemma_of.get(form.lower(), (0, 0)), (weight, number))
        self.size = len(vocabulary.lemmas)
        self.lemmas = {
            name: [{lemma_of[word][1] for word in line.lower().split() if word in lemma_of} for line in lines]
            for name, lines in self.sittings.items()
        }

    def occurrences(self, passages: list[tuple[str, range]]) -> csr_array:
        cells = [
            (row, number)
            for row, (name, lines) in enumerate(passages)
            for number in set().union(*(self.lemmas[name][line] for line in lines))
        ]
        rows, columns = np.array(cells, np.int64).reshape(-1, 2).T
        return csr_array((np.ones(len(cells), np.float32), (rows, columns)), shape=(len(passages), self.size))


def translation_counts(first: Proceedings, second: Proceedings) -> csr_array:
    """For each pair of lemmas, the passages that have both, less those that chance explains."""
    aligned = [
        ((name, left), (name, right))
        for name in sorted(first.sittings.keys() & second.sittings.keys())
        for left, right in align(first.sittings[name], second.sittings[name])
    ]
    left = first.occurrences([passages[0] for passages in aligned])
    right = second.occurrences([passages[1] for passages in aligned])
    counts = (left.T @ right).tocsr()
    chance = left.sum(axis=0)[entry_rows(counts)] * right.sum(axis=0)[counts.indices] / max(len(aligned), 1)
    counts.data = np.maximum(counts.data - 3 * chance - 0.5, 0)
    counts.eliminate_zeros()
    return counts


def align(first: list[str], second: list[str]) -> list[tuple[range, range]]:
    """Match sentences by their lengths, after Gale and Church (1993)."""
    ends = [np.cumsum([0, *map(len, side)]) for side in (first, second)]
    ratio = ends[1][-1] / max(ends[0][-1], 1)
    shapes = list(_SHAPES)
    cost = np.full((len(first) + 1, len(second) + 1), np.inf, np.float32)
    chosen = np.zeros(cost.shape, np.int8)
    cost[0] = 6 * np.arange(len(second) + 1)
    for row in range(1, len(first) + 1):
        options = np.full((len(shapes), len(second) + 1), np.inf)
        for option, (down, across) in enumerate(shapes):
            if down <= row and across <= len(second):
                width = len(second) + 1 - across
                expected = (ends[0][row] - ends[0][row - down]) * ratio
                found = ends[1][across:] - ends[1][:width]
                mismatch = np.minimum((found - expected) ** 2 / (3.4 * (found + expected + 1)) / 2, 8)
                options[option, across:] = cost[row - down, :width] + _SHAPES[down, across] + mismatch
        cost[row], chosen[row] = options.min(axis=0), options.argmin(axis=0)
    pairs, row, column = [], len(first), len(second)
    while row and column:
        down, across = shapes[chosen[row, column]]
        if across:
            pairs.append((range(row - down, row), range(column - across, column)))
        row, column = row - down, column - across
    return pairs[::-1]
