"""Times the command line beside NumPy, Numba and SciPy on the same games, one thread each.

    python peers/race.py [--seed N] [--only NAME...] -- node apps/cli/dist/counterplay.js

A ratio above 1 means that Counterplay is faster than the faster peer. Simulation is timed as the difference between
a long run and a run of one round. `poa` is timed as a whole process, start-up included.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import content_game
import workloads

ROUNDS = {"clusters-40": 200_000, "binary-10": 50_000, "binary-100": 8_000, "graded-10": 6_000, "graded-100": 2_000}
CONTENT_ROUNDS = {"content-10": 2_000, "content-100": 200}
EXACT = "asymmetric-6x8"


def run(*command):
    start = time.perf_counter()
    output = subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout
    return time.perf_counter() - start, json.loads(output)


def peer(*arguments):
    return run(sys.executable, Path(__file__).with_name("peers.py"), *arguments)[1]


def race_simulation(product, game, rounds):
    flags = ["--no-optimum", "--trials", 1, "--threads", 1, "--json"]
    best = lambda t: min(run(*product, "simulate", game, "--rounds", t, *flags)[0] for _ in range(3))
    ours = (best(rounds) - best(1)) / rounds
    few = rounds // 4
    theirs = {name: min(peer(name, game, few)["seconds"] for _ in range(2)) / few for name in ("numpy", "numba")}
    times = ", ".join(f"{name} {seconds * 1e6:.1f}" for name, seconds in {"product": ours, **theirs}.items())
    return min(theirs.values()) / ours, f"microseconds a round: {times}"


def race_content(product, game, rounds):
    """Steps get rarer as play settles, so both sides play the same number of rounds. Numba is the faster peer."""
    flags = ["--learner", "local-search", "--no-optimum", "--trials", 1, "--threads", 1, "--json"]
    best = lambda t: min((run(*product, "simulate", game, "--rounds", t, *flags) for _ in range(3)), key=lambda r: r[0])
    (seconds, ours), theirs = best(rounds), run(sys.executable, content_game.__file__, "numba", game, rounds)[1]
    assert abs(ours["finalWelfare"] / theirs["welfare"] - 1) < 0.04, "the welfare differs"
    seconds -= best(1)[0]
    return theirs["seconds"] / seconds, f"seconds: product {seconds:.2f}, numba {theirs['seconds']:.2f}"


def race_exact(product, game):
    theirs = peer("scipy", game)
    seconds, ours = min((run(*product, "poa", game, "--threads", 1, "--json") for _ in range(3)), key=lambda r: r[0])
    assert abs(ours["worst"]["welfare"] / theirs["worstCce"] - 1) < 1e-6, "the answers differ"
    return theirs["seconds"] / seconds, f"seconds: product {seconds:.2f}, scipy {theirs['seconds']:.2f}"


def race(product, names, seed):
    ratios = {}
    with tempfile.TemporaryDirectory() as folder:
        workloads.write_all(Path(folder), seed)
        for name in names:
            game = Path(folder, f"{name}.json")
            if name in CONTENT_ROUNDS:
                content_game.write_game(Path(folder), name, int(name.split("-")[1]), seed)
                ratios[name], detail = race_content(product, game, CONTENT_ROUNDS[name])
            else:
                ratios[name], detail = race_exact(product, game) if name == EXACT else race_simulation(product, game, ROUNDS[name])
            print(f"{name:16}{ratios[name]:7.2f}x  {detail}", flush=True)
    return ratios


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=[*ROUNDS, *CONTENT_ROUNDS, EXACT], default=[*ROUNDS, *CONTENT_ROUNDS, EXACT])
    parser.add_argument("product", nargs="+")
    options = parser.parse_args()
    race(options.product, options.only, options.seed)
