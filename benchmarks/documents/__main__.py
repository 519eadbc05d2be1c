"""Scores the work on documents and tables: `python -m benchmarks.documents tables reported`."""

import argparse
from pathlib import Path

from benchmarks.documents import asking, invoices, sizes, tables
from benchmarks.documents.trial import Options

PARTS = {
    "tables": tables.score,
    "invoices": invoices.score,
    "ask": asking.score,
    "million": sizes.million,
    "scaling": sizes.scaling,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.documents", description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("set", choices=["tuning", "reported"])
    parser.add_argument("--direct", action="store_true", help="use each case's own call in place of the planner")
    parser.add_argument("--failures", action="store_true", help="list them; for the tuning set only")
    sample = "a seeded sample of N cases; the rows for million; the most documents for scaling"
    parser.add_argument("--sample", type=int, metavar="N", help=sample)
    parser.add_argument("--threads", type=int, metavar="N")
    parser.add_argument("--adapter", metavar="FILE", help="the clerk's; none for the default model, prompted")
    parser.add_argument("--planner", metavar="FILE", help="the planner's adapter")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the home there, with its index, for reuse")
    given = vars(parser.parse_args())
    score, options = PARTS[given.pop("part")], Options(**given)
    if options.set != "tuning" and (options.failures or options.keep):
        parser.error("--failures and --keep are for the tuning set: a set that was read is a tuning set")
    rows = [("", options.set + ", direct" * options.direct), ("---", "---"), *score(options).items()]
    print("\n".join(f"| {name} | {value} |" for name, value in rows))


if __name__ == "__main__":
    main()
