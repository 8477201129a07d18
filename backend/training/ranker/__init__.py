"""Trains the `auto` ranker: `python -m training.ranker DATA`."""
