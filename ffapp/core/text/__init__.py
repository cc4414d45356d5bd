"""From text as people type it to words, their readings and their context."""
