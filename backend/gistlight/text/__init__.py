"""Language, sentences and terms."""
