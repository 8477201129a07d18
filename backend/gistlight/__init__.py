"""Gistlight: the few sentences of a page that matter."""
