"""Runs a pattern in python-lifelib, and prints the milliseconds of stepping and of loading.

Arguments: the megabytes that it may take, the pattern, the steps, and a file to write or "".
"""

import sys
from time import perf_counter

import lifelib


def main(megabytes: str, path: str, steps: str, out: str) -> None:
    # One layer is its fastest tree for two states.
    tree = lifelib.load_rules("b3s23").lifetree(memory=int(megabytes), n_layers=1)
    began = perf_counter()
    pattern = tree.load(path)
    loaded = perf_counter()
    pattern = pattern.advance(int(steps))
    print(1000 * (perf_counter() - loaded), 1000 * (loaded - began))
    if out:
        pattern.save(out)


main(*sys.argv[1:])
