"""The pack's files, and a reader for each kind. `docs/pack.md` gives their formats."""
