"""Timings of the product against its targets. Run them with `make bench`."""
