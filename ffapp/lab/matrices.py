"""Row operations on sparse matrices."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array


def row_shares(matrix: csr_array, doubt: float = 1e-9) -> csr_array:
    """Each row over its sum plus `doubt`, so that a row with little in it sums to less than one."""
    return (matrix * (1 / (matrix.sum(axis=1) + doubt))[:, None]).tocsr().astype(np.float32)


def entry_rows(matrix: csr_array) -> NDArray[np.int64]:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def entry_ranks(matrix: csr_array) -> NDArray[np.int64]:
    """For each stored entry, how many in its row are greater."""
    rows = entry_rows(matrix)
    order = np.lexsort((matrix.indices, -matrix.data, rows))
    ranks = np.empty(matrix.nnz, np.int64)
    ranks[order] = np.arange(matrix.nnz) - matrix.indptr[rows]
    return ranks


def keep_entries(matrix: csr_array, keep: NDArray[np.bool_]) -> csr_array:
    return csr_array(
        (matrix.data[keep], (entry_rows(matrix)[keep], matrix.indices[keep])), shape=matrix.shape
    )


def strongest(matrix: csr_array, count: int) -> csr_array:
    return keep_entries(matrix, entry_ranks(matrix) < count)
