"""Rebuild the block classifier: `python -m training.blocks DATA`."""

import argparse
from pathlib import Path

from gistlight.read.html.classifier.model import MODEL_FILE
from training.blocks.examples import read_examples
from training.blocks.fit import fit_model

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    examples = list(read_examples(parser.parse_args().data))
    fit_model(examples).save(MODEL_FILE)
    print(f"Fitted {MODEL_FILE.name} on {len(examples):,} pages.")
