"""Time `read_table` against `pandas.read_csv` given the right options, on 100,000 rows.

Run `python -m benchmarks.tables`. It exits with 1 if a ratio is above 3 or the tables differ.
"""

import contextlib
import io
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from polyfit_helpers.tables import read_table

ROWS = 100_000
REPEATS = 7
LIMIT = 3
BRAZILIAN = {"sep": ";", "decimal": ","}


def cases() -> Iterator[tuple[str, bytes, dict[str, Any]]]:
    """Each shape of file: its name, its bytes, and the options that pandas needs for it."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"x": np.arange(ROWS), "y": rng.normal(0, 1e4, ROWS).round(2)})
    yield "clean", table.to_csv(index=False).encode(), {}
    floats = pd.DataFrame(rng.normal(size=(ROWS, 5)), columns=list("abcde"))
    yield "five full-precision columns", floats.to_csv(index=False).encode(), {}
    three = pd.DataFrame(rng.uniform(1, 99, (ROWS, 2)), columns=["x", "y"])
    yield "three decimals", three.to_csv(index=False, float_format="%.3f").encode(), {}

    swap = str.maketrans(",.", ".,")
    grouped = "".join(f"{x:,};{y:,.2f}\n" for x, y in zip(table.x, table.y, strict=True))
    yield (
        "thousands marks",
        f"x;y\n{grouped.translate(swap)}".encode(),
        {**BRAZILIAN, "thousands": "."},
    )

    dated = table.assign(x=pd.date_range("2000-01-01", periods=ROWS, freq="h"))
    for name, form in (("day-first dates", "%d/%m/%Y %H:%M"), ("ISO dates", "%Y-%m-%d %H:%M:%S")):
        text = dated.to_csv(index=False, date_format=form, **BRAZILIAN)
        yield name, text.encode(), {**BRAZILIAN, "parse_dates": ["x"], "date_format": form}

    named = table.assign(local=rng.choice(["Belém", "São Luís", "Maceió"], ROWS))
    text = (
        f"Medições\nPeríodo: 2024\n\n{named.to_csv(index=False, **BRAZILIAN)}\nFonte: simulação\n"
    )
    options = {**BRAZILIAN, "skiprows": 3, "nrows": ROWS, "encoding": "cp1252"}
    yield "titles, text and footer", text.encode("cp1252"), options

    gaps = table.assign(y=table.y.mask(rng.random(ROWS) < 0.05))
    text = gaps.to_csv(index=False, na_rep="-", **BRAZILIAN)
    yield (
        "missing marks, UTF-16",
        text.encode("utf-16"),
        {**BRAZILIAN, "na_values": "-", "encoding": "utf-16"},
    )


def main() -> int:
    failed = False
    print(f"{'file':30}{'pandas, ms':>12}{'read_table, ms':>16}{'ratio':>8}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for name, content, options in cases():
            path.write_bytes(content)
            plain = ours = float("inf")
            for _ in range(REPEATS):
                start = time.perf_counter()
                expected = pd.read_csv(path, **options)
                middle = time.perf_counter()
                with contextlib.redirect_stderr(io.StringIO()):
                    table = read_table(path)
                plain, ours = min(plain, middle - start), min(ours, time.perf_counter() - middle)
            pd.testing.assert_frame_equal(table, expected, check_dtype=False, rtol=1e-12)
            print(f"{name:30}{plain * 1e3:12.1f}{ours * 1e3:16.1f}{ours / plain:8.2f}")
            failed |= ours > LIMIT * plain
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
