"""Rebuilds the classifier that finds the article among a page's blocks."""
