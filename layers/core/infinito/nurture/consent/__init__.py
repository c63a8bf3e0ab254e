"""Opting out, and back in."""
