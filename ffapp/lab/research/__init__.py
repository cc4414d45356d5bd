"""The two papers' methods and experiments. `docs/research.md` sets their results beside the papers'."""
