"""A touch from its release to its outcome."""
