"""Runs the real handlers in worker processes under seeded faults, and judges what reached people."""
