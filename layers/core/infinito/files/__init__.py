"""Spreadsheets as people save them."""
