"""Run benchmarks: `python -m tests.benchmarks DATA [NAME...]` calls run(DATA) of bench_NAME.py."""

import argparse
from importlib import import_module
from pathlib import Path

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("names", nargs="*", help=f"some of {', '.join(NAMES)}; all by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"no benchmark {', '.join(unknown)}; choose from {', '.join(NAMES)}")
    for name in arguments.names or NAMES:
        print(f"\n## {name}\n", flush=True)
        import_module(f"tests.benchmarks.bench_{name}").run(arguments.data)
