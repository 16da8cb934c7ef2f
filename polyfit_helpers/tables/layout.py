"""Where the table lies among a file's rows: titles, header, data and footer."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from statistics import median_high

from .cells import NATIVE, VALUES, kinds_of
from .messages import TableError, left_out, quote_row

Rows = list[list[str]]
MAX_COLUMNS = 5000
_REMARK = re.compile(r"#|(fontes?|notas?|obs|source|notes?)\b[^:]{0,12}:|.*:$", re.IGNORECASE)
_DASH_IS_ZERO = re.compile(
    r"Zero absoluto|Fonte:.{0,3}(IBGE|MS/|Ministério da Saúde)|DATASUS|^Tabela \d+ - .*\nVariável - ",
    re.MULTILINE,
)
_YEAR = re.compile(r"(1[5-9]|2[01])\d\d")


@dataclass
class Layout:
    header: list[str]  # empty if the file has none
    start: int  # the data are rows[start:stop]
    stop: int
    margins: str  # the text above and below the data
    notes: list[str]

    @property
    def dash_is_zero(self) -> bool:
        """DATASUS and IBGE write zero as a dash; for everyone else it is a missing value."""
        return bool(_DASH_IS_ZERO.search(self.margins))

    @property
    def is_inmet(self) -> bool:
        return "(WMO)" in self.margins


def find_layout(rows: Rows) -> Layout:
    """Find the first and last rows that are plainly data, then grow outwards from them."""
    if max(map(len, rows), default=0) > MAX_COLUMNS:
        raise TableError(f"A tabela passa do limite de {MAX_COLUMNS} colunas.")
    flat = iter(kinds_of(list(chain.from_iterable(rows))))
    kinds = [tuple(islice(flat, len(row))) for row in rows]
    patterns = Counter(kinds)
    with_values = {p: count for p, count in patterns.items() if set(p) & set(VALUES)}
    if not with_values:
        raise TableError(
            "Não encontrei números nem datas no arquivo. Confira se há dados abaixo do cabeçalho "
            "e se as colunas são separadas por vírgula, ponto e vírgula ou tabulação."
        )
    votes: Counter[int] = Counter()
    for pattern, count in with_values.items():
        for column, kind in enumerate(pattern):
            votes[column] += count * ((kind in VALUES) - (kind == "text"))
    numeric = {column for column, vote in votes.items() if vote > 0} or set(votes)
    tallies = {p: Counter(kind for c, kind in enumerate(p) if c in numeric) for p in patterns}
    values = {p: sum(tally[kind] for kind in VALUES) for p, tally in tallies.items()}
    usual = median_high(values[p] for p in kinds if p in with_values)

    def filled(i: int) -> int:
        return len(kinds[i]) - kinds[i].count("blank")

    def is_remark(i: int) -> bool:
        label = next(filter(None, rows[i]), "")
        return kinds_of([label]) == ["text"] and bool(_REMARK.match(label))

    def is_plain(i: int) -> bool:
        return 2 * values[kinds[i]] > usual and not tallies[kinds[i]]["text"] and not is_remark(i)

    def may_be_data(i: int) -> bool:
        if not filled(i):
            return True
        column = next(c for c, cell in enumerate(rows[i]) if cell)
        is_label = kinds[i][column] == "text" and not rows[i][column][0].isdigit()
        if is_remark(i) or (is_label and column in numeric):
            return False
        return filled(i) > 1 or bool(values[kinds[i]])

    everything = range(len(rows))
    plain = (i for i in everything if is_plain(i))
    first = next(plain, None)
    if first is None:
        first = next(i for i in everything if kinds[i] in with_values)
    second = next(plain, None)
    last = next((i for i in reversed(everything) if is_plain(i)), first)

    def may_be_header(i: int) -> bool:
        margin = next(c for c, cell in enumerate(rows[first]) if cell)
        is_title = filled(i) == 1 < filled(first) and any(rows[i][: margin + 1])
        is_setting = is_remark(i) and (values[kinds[i]] > 0 or filled(i) < filled(first))
        wide = 2 * filled(i) >= filled(first)
        return bool(tallies[kinds[i]]["text"]) and wide and not is_title and not is_setting

    header_at: int | None = None
    if second is not None and _is_series(rows[first]) and not _is_series(rows[second]):
        header_at = first
    elif candidates := [i for i in range(first) if may_be_header(i)]:
        # The widest row of the block nearest the data; of equals, the one with most words.
        top = max((i for i in range(candidates[-1]) if not filled(i)), default=-1)
        header_at = max(
            (i for i in candidates if i > top), key=lambda i: (filled(i), -values[kinds[i]])
        )

    notes: list[str] = []
    if header_at is None:
        header, start = [], first
        while start and may_be_data(start - 1):
            start -= 1
        titles = rows[:start]
        notes.append("Não há cabeçalho: as colunas receberam os nomes Coluna 1, Coluna 2 etc.")
    else:
        header, start, titles = rows[header_at], header_at + 1, rows[:header_at]
        if values[kinds[header_at]]:
            notes.append(f"A linha {quote_row(header)} foi lida como cabeçalho.")
        while start < last and tallies[kinds[start]]["text"] >= max(2, usual):
            notes.append(f"A linha {quote_row(rows[start])} foi lida como parte do cabeçalho.")
            below = rows[start] + [""] * len(header)
            header = [
                name if kind in VALUES else f"{name} {unit}".strip()
                for name, kind, unit in zip(header, kinds_of(header), below, strict=False)
            ]
            start += 1
    stop = last + 1
    while stop < len(rows) and may_be_data(stop):
        stop += 1
    while not filled(stop - 1):
        stop -= 1

    for i in range(max(start, first), stop):
        words = tallies[kinds[i]]["text"]
        if (
            words >= max(2, usual)
            and not values[kinds[i]]
            and not filled(i - 1)
            and rows[i] != header
        ):
            raise TableError(
                f"Parece haver outra tabela a partir da linha {quote_row(rows[i])}. "
                "Deixe uma tabela só em cada arquivo ou aba."
            )
    for margin, reason in ((titles, "título"), (rows[stop:], "rodapé")):
        if lines := [row for row in margin if any(row)]:
            notes += left_out(len(lines), f"{reason}, a partir de {quote_row(lines[0])}")
    margins = "\n".join(" ".join(row).strip() for row in titles + [header] + rows[stop:])
    return Layout(header, start, stop, margins, notes)


def _is_series(row: list[str]) -> bool:
    """Whether a row reads like the header of a series: a label, then years, dates or 1, 2, 3."""
    kinds = kinds_of(row)
    cells = [cell for cell, kind in zip(row, kinds, strict=True) if kind in VALUES]
    labelled = kinds[0] not in VALUES
    if len(cells) < (2 if labelled else 3):
        return False
    if all(map(_YEAR.fullmatch, cells)):
        return cells in (sorted(cells), sorted(cells, reverse=True)) and cells[0] != cells[-1]
    if len(cells) > 2 and kinds[0] == "text" and all(map(str.isdecimal, cells)):
        return all(int(b) - int(a) == 1 for a, b in pairwise(cells))
    return kinds.count("date") == len(cells)


def column_names(header: list[str], width: int) -> list[str]:
    """One distinct name a column, on one line."""
    names: dict[str, None] = {}
    repeats: Counter[str] = Counter()
    for position, cell in enumerate((header + [""] * width)[:width], start=1):
        name = stem = " ".join(cell.replace(NATIVE, "").split()) or f"Coluna {position}"
        while name in names:
            repeats[stem] += 1
            name = f"{stem} ({repeats[stem] + 1})"
        names[name] = None
    return list(names)
