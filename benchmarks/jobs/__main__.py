"""Whether jobs fire exactly once, survive kills and cost little. Exits with 1 on a violation."""

import argparse
import sys

from benchmarks.jobs import desktop, idle, kills, soak, year

_PARTS = {
    "year": (year.measure, 365, "days"),
    "kills": (kills.measure, 100, "kills"),
    "soak": (soak.measure, 1000, "runs"),
    "idle": (idle.measure, 60, "seconds"),
    "desktop": (desktop.measure, 20, "presses"),
}
_SHOWN = 20


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.jobs", description=__doc__)
    parts = parser.add_subparsers(required=True)
    for name, (measure, size, unit) in _PARTS.items():
        part = parts.add_parser(name, help=sys.modules[measure.__module__].__doc__)
        part.add_argument(f"--{unit}", dest="size", metavar="N", type=int, default=size, help=f"{size} by default")
        part.add_argument("--seed", type=int, default=0)
        part.set_defaults(measure=measure)
    options = parser.parse_args()
    violations = options.measure(options.size, options.seed)
    print(f"Violations: {len(violations)}", *violations[:_SHOWN], sep="\n  ")
    sys.exit(bool(violations))


if __name__ == "__main__":
    main()
