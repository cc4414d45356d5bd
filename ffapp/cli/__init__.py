"""Arguments in, one call, output formatted."""
