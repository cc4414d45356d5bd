"""The window: widgets over the core and the readers, with no linguistics of its own."""
