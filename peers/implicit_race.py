"""Fits plays or clicks with Counterplay and with implicit ALS in NumPy, on one thread and the same split.

    python peers/implicit_race.py user_artists.dat --columns 0 1 2 --skip 1

Both models are scored here, by NDCG@10 on a held-out fifth of the pairs. NumPy gets the best of nine settings in
hindsight, while Counterplay sees only the training pairs. Times are the processor seconds of the quickest of nine fits.
"""

import argparse
import os
import subprocess
import tempfile
import time
from itertools import product
from pathlib import Path

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"

import numpy as np
from scipy.sparse import coo_array

DIMENSIONS, PASSES, LIST_LENGTH = 32, 8, 10


def read_counts(options):
    lines = options.file.read_text().splitlines()[options.skip :]
    fields = np.array([line.split(options.separator) for line in lines])[:, options.columns].T
    users, items = (np.unique(ids, return_inverse=True)[1] for ids in fields[:2])
    counts = coo_array((fields[2].astype(float) if len(fields) > 2 else np.ones(len(users)), (users, items)))
    counts.sum_duplicates()
    return counts


def part(counts, kept):
    return coo_array((counts.data[kept], (counts.row[kept], counts.col[kept])), shape=counts.shape).tocsr()


def lists(matrix):
    return np.split(matrix.indices, matrix.indptr[1:-1])


def mean_ndcg(users, items, train, held):
    discounts = 1 / np.log2(2 + np.arange(LIST_LENGTH))
    results = []
    for user, known, wanted in zip(users, lists(train), lists(held)):
        if len(wanted):
            scores = items @ user
            scores[known] = -np.inf
            best = np.argpartition(-scores, range(LIST_LENGTH))[:LIST_LENGTH]
            results.append(discounts[np.isin(best, wanted)].sum() / discounts[: len(wanted)].sum())
    return np.mean(results)


def best_rows(ones, partners, unseen_weight, penalty):
    base = unseen_weight * partners.T @ partners + penalty * np.identity(DIMENSIONS)
    hessians = np.empty((ones.shape[0], *base.shape))
    for hessian, own in zip(hessians, lists(ones)):
        rows = partners[own]
        np.add(base, rows.T @ rows, out=hessian)
    return np.linalg.solve(hessians, (ones @ partners)[:, :, None])[:, :, 0]


def fit_numpy(train, rng, *settings):
    """Hu, Koren and Volinsky (2008), with the loss of Rendle et al. (2022)."""
    start = time.process_time()
    by_user = train.sign()
    by_item = by_user.T.tocsr()
    items = 0.1 * rng.standard_normal((train.shape[1], DIMENSIONS))
    for _ in range(PASSES):
        users = best_rows(by_user, items, *settings)
        items = best_rows(by_item, users, *settings)
    return users, items, time.process_time() - start


def fit_counterplay(train, seed):
    pairs = train.tocoo()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pairs.row.astype("i4").tofile(folder / "users")
        pairs.col.astype("i4").tofile(folder / "items")
        pairs.data.astype("f4").tofile(folder / "values")
        seconds = float(subprocess.check_output(["node", Path(__file__).with_name("fit-implicit.js"), folder, str(seed)]))
        sides = [np.fromfile(folder / side, "f4").reshape(-1, DIMENSIONS + 1) for side in ("user-rows", "item-rows")]
    # The last users or items may have no training pairs, and so no rows.
    users, items = (np.pad(rows, ((0, count - len(rows)), (0, 0))) for rows, count in zip(sides, train.shape))
    return users, items, seconds


def race(counts, seed):
    rng = np.random.default_rng(seed)
    is_held = rng.random(counts.nnz) < 0.2
    train, held = part(counts, ~is_held), part(counts, is_held)
    result = lambda users, items, seconds: (mean_ndcg(users, items, train, held), seconds)
    popularity = mean_ndcg(np.ones((train.shape[0], 1)), train.sign().sum(axis=0)[:, None], train, held)
    scores, times = zip(*(result(*fit_numpy(train, rng, *both)) for both in product((0.03, 0.1, 0.3), (1, 4, 12))))
    ours, seconds = result(*fit_counterplay(train, seed))
    print(f"NDCG@10: product {ours:.4f}, numpy {max(scores):.4f}, popularity {popularity:.4f}")
    print(f"{min(times) / seconds:.1f}x  seconds a fit: product {seconds:.3f}, numpy {min(times):.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--columns", type=int, nargs="+", default=[0, 1], help="of the user, item and any count, from 0")
    parser.add_argument("--separator", help="white space by default")
    parser.add_argument("--skip", type=int, default=0, help="lines of header")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    race(read_counts(options), options.seed)
