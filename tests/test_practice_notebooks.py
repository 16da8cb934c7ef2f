"""Every lesson from 01 on uses its exercises and its quiz as docs/exercises.md describes."""

import ast
from pathlib import Path

import jupytext
import pytest

from polyfit_helpers.practice import catalog
from polyfit_helpers.practice.checker import is_blank

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("[0-9][0-9]_*.py"))

pytestmark = pytest.mark.parametrize(
    "path",
    [path for path in NOTEBOOKS if not path.name.startswith("00")],
    ids=lambda path: f"lesson_{path.name[:2]}",
)


def code_cells(path):
    """Each code cell's tags and syntax tree."""
    cells = (cell for cell in jupytext.read(path).cells if cell.cell_type == "code")
    return [(cell.metadata.get("tags", []), ast.parse(cell.source)) for cell in cells]


def tagged(path, tag):
    return [tree for tags, tree in code_cells(path) if tag in tags]


def blank_of(tree):
    return [node for node in tree.body if isinstance(node, ast.FunctionDef)][-1]


def names_bound(tree):
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name)
    return names


def test_each_registered_exercise_has_one_cell_in_order(path):
    names = [blank_of(tree).name for tree in tagged(path, "exercise")]
    assert len(names) >= 2
    assert names == list(catalog.exercises(path.name[:2]))


def test_exercise_cells_hold_a_documented_blank_and_end_with_its_check(path):
    lesson = path.name[:2]
    for tree in tagged(path, "exercise"):
        blank = blank_of(tree)
        assert ast.unparse(blank).splitlines()[0] == catalog.exercises(lesson)[blank.name].header
        assert ast.get_docstring(blank), blank.name
        namespace = {}
        exec(ast.unparse(blank), namespace)
        assert is_blank(namespace[blank.name]), blank.name
        assert ast.unparse(tree.body[-1]) == f"practice.check('{lesson}', {blank.name})"


def test_has_one_quiz_cell(path):
    cells = [ast.unparse(tree) for tree in tagged(path, "quiz")]
    assert cells == [f"practice.quiz('{path.name[:2]}')"]


def test_no_cell_shows_a_function_before_its_exercise_or_depends_on_a_blank(path):
    ahead, blank = set(catalog.exercises(path.name[:2])), set()
    for tags, tree in code_cells(path):
        if "exercise" in tags:
            ahead.discard(blank_of(tree).name)
            blank.add(blank_of(tree).name)
            continue
        assert not names_bound(tree) & ahead, "shown before its exercise"
        blank -= names_bound(tree)
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        assert not used & blank, "use practice.solver_or_default"
