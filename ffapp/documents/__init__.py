"""A file in, text out: one reader per format; and exports."""
