"""Scoring sentences, and picking a summary from the scores."""
