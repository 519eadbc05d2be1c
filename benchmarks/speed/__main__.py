"""How fast the product is, and how much memory it takes: `python -m benchmarks.speed PART [--help]`."""

import argparse
import importlib
import sys

PARTS = ("plans", "memory", "commands", "scale")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    parser.add_argument("part", choices=PARTS, nargs="?", default="plans")
    named = [word for word in sys.argv[1:2] if word in ("-h", "--help") or not word.startswith("-")]
    part = parser.parse_args(named).part
    del sys.argv[1 : 1 + len(named)]  # Each part reads its own options.
    importlib.import_module(f"benchmarks.speed.{part}").main()


if __name__ == "__main__":
    main()
