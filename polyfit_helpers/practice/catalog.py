"""Finds each lesson's exercises and quiz, loading only the lesson asked for."""

import importlib
import pkgutil
from types import ModuleType

from . import lessons
from .content import Exercise, Question


def lesson_numbers() -> list[str]:
    """The lessons that have practice, as "06", "08" and so on."""
    names = (module.name for module in pkgutil.iter_modules(lessons.__path__))
    return sorted(name.removeprefix("lesson_") for name in names if name.startswith("lesson_"))


def exercises(lesson: str) -> dict[str, Exercise]:
    """A lesson's exercises, by function name."""
    return {exercise.name: exercise for exercise in _module(lesson).EXERCISES}


def questions(lesson: str) -> list[Question]:
    """A lesson's quiz."""
    return list(_module(lesson).QUIZ)


def _module(lesson: str) -> ModuleType:
    if lesson not in (known := lesson_numbers()):
        choices = ", ".join(map(repr, known))
        raise ValueError(f"Não há exercícios para a aula {lesson!r}. Use uma destas: {choices}.")
    return importlib.import_module(f"{lessons.__name__}.lesson_{lesson}")
