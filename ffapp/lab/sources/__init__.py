"""Where the sources come from, and one reader for each."""
