"""Runs the benchmarks that are named, or all of them: `python -m benchmarks touch cold_start`."""

import sys
from argparse import ArgumentParser

from benchmarks.harness import report, results_alone

NAMES = (
    *("enrolment", "touch", "history", "cold_start", "tokens"),
    *("wallet", "forecast", "onboarding", "console"),
)


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"no benchmark is named {', '.join(sorted(unknown))}; choose among {', '.join(NAMES)}")
    return report(result for name in names for result in results_alone(name))


if __name__ == "__main__":
    sys.exit(main())
