"""Checking each assumption against the live services."""
