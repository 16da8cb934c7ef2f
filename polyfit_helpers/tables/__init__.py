"""A student's file as a table, the table as points to fit, and results back to a file."""

from .messages import AmbiguityError, TableError
from .points import Points, TimeAxis, points_along_row, points_from_columns
from .reading import parse_table, read_table
from .saving import save_new, save_table
from .sources import MAX_BYTES, read_file

__all__ = [
    "MAX_BYTES",
    "AmbiguityError",
    "Points",
    "TableError",
    "TimeAxis",
    "parse_table",
    "points_along_row",
    "points_from_columns",
    "read_file",
    "read_table",
    "save_new",
    "save_table",
]
