"""One module for each kind of file, with `recognizes` and `read`. files.py lists them."""
