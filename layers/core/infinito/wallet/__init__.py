"""Scores what leads consume and announces the ones that qualify."""
