"""Delimited text as columns. Python reads the two ends of a long file, and pandas the rest."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import chain, zip_longest

import pandas as pd

from .cells import MISSING, VALUES, kind_of, kinds_of, proven_marks, shapes_of
from .columns import Column
from .layout import Layout, Rows, find_layout
from .messages import TableError, quote, quote_row
from .sources import cell_text

END_LINES = 60
MIN_LONG_TEXT = 100_000
# The separator leaves one likely decimal mark: a comma cannot do both jobs unquoted.
LIKELY_DECIMAL = {",": ".", ";": ","}


@dataclass
class Grid:
    layout: Layout
    columns: list[Column]
    separator: str = ""


def grid_from_rows(rows: Rows, separator: str = "") -> Grid:
    layout = find_layout(rows)
    return Grid(layout, _columns(rows, layout, separator), separator)


def grid_from_text(text: str, decimal: str | None) -> Grid:
    if "\n" not in text[:MIN_LONG_TEXT]:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    head = "".join(io.StringIO(text[:MIN_LONG_TEXT], newline="").readlines()[:END_LINES])
    separator, notes = _find_separator(head, decimal)
    grid = _long_grid(text, head, separator, decimal) if len(text) > MIN_LONG_TEXT else None
    grid = grid or grid_from_rows(_split(text, separator), separator)
    grid.layout.notes += notes
    return grid


def _reader(text: str, separator: str) -> "csv._reader":  # type: ignore[name-defined]
    lines = io.StringIO(text, newline="")
    if separator == " ":
        return csv.reader(
            (line.strip().removeprefix("# ") for line in lines),
            delimiter=" ",
            skipinitialspace=True,
        )
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _split(text: str, separator: str) -> Rows:
    try:
        rows = [list(map(str.strip, row)) for row in _reader(f"{text}\n\1", separator)]
    except csv.Error as error:
        raise TableError(
            "Há uma célula longa demais: o arquivo não é uma tabela ou tem aspas sem fechar."
        ) from error
    # The added last line is swallowed by a quotation mark that never closes.
    if (last := rows.pop()) != ["\1"]:
        raise TableError(f"Há aspas sem fechar antes de {quote(last[-1][:-1])}. Corrija o arquivo.")
    return rows


def _find_separator(head: str, decimal: str | None) -> tuple[str, list[str]]:
    splits = {mark: [row for row in _reader(head, mark) if row] for mark in "\t;|, "}
    kinds = {
        mark: [kinds_of(list(map(str.strip, row))) for row in rows if len(row) > 1]
        for mark, rows in splits.items()
    }
    scores = {mark: sum(not set(VALUES).isdisjoint(row) for row in kinds[mark]) for mark in kinds}
    scores[" "] = sum("text" not in row and "number" in row for row in kinds[" "])
    enough = max(1, max(scores.values()) / 2)
    separator = next((mark for mark in "\t;| ," if scores[mark] >= enough), "\t")
    if (
        separator == " "
        and scores[","] >= enough
        and all("text" not in row for row in kinds[","][1:])
    ):
        separator = ","
    if separator != ",":
        return separator, []
    # Lines like 1,5 are two columns or one, and only a header tells which.
    lines = [",".join(row) for row in splits[","] if len(row) > 1]
    if set(kinds_of(lines)) != {"number"}:
        return ",", []
    if decimal == "," or (decimal is None and "," not in head.lstrip().partition("\n")[0]):
        return "\t", [f"Há uma coluna só: {quote(lines[0])} foi lido como um número."]
    return ",", [
        f"{quote(lines[0])} foi lido como duas colunas. Se for um número, use decimal=','."
    ]


def _columns(rows: Rows, layout: Layout, separator: str) -> list[Column]:
    body = [row for row in rows[layout.start : layout.stop] if any(row)]
    if not body:
        raise TableError("Não há dados abaixo do cabeçalho.")
    width = len(layout.header or body[0])
    for row in body:
        if len(row) == width:
            continue
        extra = len(row) > width and (bool(layout.header) or separator == ",")
        if (extra and set(VALUES) & set(kinds_of(row[width:]))) or (
            separator == " " and len(row) > 1
        ):
            raise TableError(
                f"A linha {quote_row(row)} tem {len(row)} campos, mas a tabela tem {width}. "
                "Dê um nome a cada coluna e separe as colunas com ponto e vírgula."
            )
    cells = zip_longest([""] * width, *body, fillvalue="")
    return [Column(list(column[1:])) for column in cells]


def _long_grid(text: str, head: str, separator: str, decimal: str | None) -> Grid | None:
    """The grid by way of pandas, or None where the two ends do not tell enough about the rest."""
    cut = len(text)
    for _ in range(END_LINES):
        cut = text.rfind("\n", 0, max(cut, 0))
    tail = text[cut + 1 :]
    while tail.count('"') % 2 and len(tail) < MIN_LONG_TEXT and cut > 0:
        cut = text.rfind("\n", 0, cut)
        tail = text[cut + 1 :]
    if cut < len(head) or head.count('"') % 2 or tail.count('"') % 2:
        return None
    try:
        top, bottom = _split(head.removesuffix("\n"), separator), _split(tail, separator)
        layout = find_layout(top + bottom)
    except TableError:
        return None
    if 2 * layout.start > len(top) or layout.stop <= len(top) + 1:
        return None
    columns = _columns(top + bottom, layout, separator)
    if len(columns) > len(layout.header or top[layout.start]):
        return None
    begin = _offset(head, separator, layout.start)
    body = text[begin : cut + 1 + _offset(tail, separator, layout.stop - len(top))]

    # pandas may convert a column only under the one decimal mark that the ends allow.
    shapes = set(
        chain.from_iterable(column.counts for column in columns if column.kind == "number")
    )
    marks = proven_marks(shapes) | set(decimal or "")
    mark = marks.pop() if len(marks) == 1 else "\1"
    group = {",": ".", ".": ","}.get(mark)
    if group and not (
        any(group in shape for shape in shapes) and _groups_are_sound(body, group, separator)
    ):
        group = None
    missing = {form(m) for m in MISSING for form in (str.lower, str.upper)} | {"", "NaN", "None"}
    if layout.dash_is_zero:
        missing.remove("-")
    numeric = [i for i, column in enumerate(columns) if column.kind in ("number", "blank")]
    try:
        frame = pd.read_csv(
            io.BytesIO(body.encode()),
            sep=r"\s+" if separator == " " else separator,
            header=None,
            skipinitialspace=True,
            decimal=mark,
            thousands=group,
            dtype={i: object for i in range(len(columns)) if i not in numeric},
            na_values=dict.fromkeys(numeric, missing),
            keep_default_na=False,
            low_memory=False,
            # The default parser spends its 17 digits on leading zeros.
            float_precision="round_trip" if f"{mark}000000" in body else None,
        )
    except pd.errors.ParserError:
        return None
    if frame.shape[1] != len(columns) or (separator == " " and frame.isna().to_numpy().any()):
        return None
    for i, column in enumerate(columns):
        whole = frame[i]
        if whole.dtype.kind in "if" and (column.kind == "number" or whole.isna().all()):
            column.whole = whole.to_numpy()
        elif whole.dtype.kind in "ifb" or pd.api.types.infer_dtype(whole) != "string":
            columns[i] = Column([cell_text(cell) for cell in whole.tolist()])
        else:
            cells = whole.to_numpy(object, na_value="") if i in numeric else whole.to_numpy()
            if column.kind == "text" and not set(VALUES) & set(map(kind_of, column.counts)):
                column.whole = cells
            else:
                columns[i] = Column(list(map(str.strip, cells.tolist())))
    return Grid(layout, columns, separator)


def _offset(text: str, separator: str, row_count: int) -> int:
    """How many characters the first rows take; a quoted cell may hold several lines."""
    reader = _reader(text, separator)
    for _ in range(row_count):
        next(reader, None)
    return sum(map(len, io.StringIO(text, newline="").readlines()[: reader.line_num]))


def _groups_are_sound(body: str, group: str, separator: str) -> bool:
    """Whether each thousands mark stands where it should: pandas would read 1.5 as 15."""
    if group == separator:
        return False
    mark = re.escape(group)
    misplaced = rf"{mark}(?:(?<=\d.)(?!\d\d\d(?!\d))|(?<=\d\d\d\d.)|(?<!\d.)\d|(?<=\D0.)|(?<=^0.))"
    return not re.search(misplaced, body, re.ASCII)
