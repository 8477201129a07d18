"""The HTTP API: the only code that imports Flask."""
