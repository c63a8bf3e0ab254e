"""Keeps a Pipedrive base warm with short, personal messages."""

from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"
