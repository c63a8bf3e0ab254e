"""Closing touches and booking the next ones."""
