"""The lessons' figures: `demos.degree` is the function `degree` of the module `degree`."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    globals()[name] = getattr(import_module(f"{__name__}.{name}"), name)
    return globals()[name]
