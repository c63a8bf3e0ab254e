"""Scores what leads consume, and announces the ones that qualify."""

from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"
