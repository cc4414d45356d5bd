"""The 2025 paper: a word as the vectors of its occurrences in a corpus."""
