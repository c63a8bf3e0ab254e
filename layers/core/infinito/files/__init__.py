"""Spreadsheets as people really save them: reading CSV and XLSX, and writing CSV."""

from infinito.files.columns import Column, plain
from infinito.files.csv_writer import csv_lines
from infinito.files.errors import BadRow, BadRows, UnreadableFile, quoted
from infinito.files.limits import MEGABYTE, Limits
from infinito.files.table import Row, read_table

__all__ = [
    "MEGABYTE",
    "BadRow",
    "BadRows",
    "Column",
    "Limits",
    "Row",
    "UnreadableFile",
    "csv_lines",
    "plain",
    "quoted",
    "read_table",
]
