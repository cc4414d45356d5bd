"""One module a format, each with `read(source, composer)`, and imported only when a file needs it."""
