"""A format's module has `read(source, composer)`, and is imported only when a file needs it."""
