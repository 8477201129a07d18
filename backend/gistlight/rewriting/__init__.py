"""The optional rewrite: a local model retells the top sentences, and each claim is checked."""
