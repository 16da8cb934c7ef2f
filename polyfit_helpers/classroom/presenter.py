"""Voilà, set up to project the lessons with the template in voila/templates/polyfit."""

import json
import os
from logging import LogRecord
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.filemanager import FileContentsManager
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from traitlets.config import Config
from voila.exporter import VoilaMarkdownRenderer

from polyfit_helpers.classroom.copies import PATTERN

# Exercises are hidden by the template but still run: a demo may use the student's function.
_NOT_RUN = {"check", "quiz"}


class _Markdown(VoilaMarkdownRenderer):
    """Voilà inlines a picture with blocking calls, which hang on the server's own manager."""

    def __init__(self, contents_manager: Any, **options: Any) -> None:
        super().__init__(FileContentsManager(root_dir=contents_manager.root_dir), **options)


def configure(config: Config) -> None:
    """Add Voilà's settings, and let it find the template."""
    paths = [str(Path(__file__).parent), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    config.VoilaConfiguration.template = "polyfit"
    config.VoilaConfiguration.theme = "light"
    config.VoilaConfiguration.progressive_rendering = False
    config.VoilaConfiguration.prelaunch_hook = _prepare
    config.VoilaConfiguration.file_allowlist = []  # Voilà would serve these with no token
    config.VoilaExporter.markdown_renderer_class = _Markdown
    # A failing cell shows its error and the lesson goes on.
    config.VoilaConfiguration.show_tracebacks = True
    config.VoilaExecutor.allow_errors = True


def worth_logging(record: LogRecord) -> bool:
    """Leave out the traceback that Voilà logs when a page is left while it is still loading."""
    return not (record.exc_info and record.exc_info[0] is DeadKernelError)


def _prepare(request: Any, notebook: NotebookNode, cwd: str) -> NotebookNode:
    """Drop the cells that need not run, and list the neighbouring lessons for the index."""
    folder = Path(request.contents_manager.root_dir, cwd)
    name = Path(request.path_args[0]).name
    notebook.cells = [c for c in notebook.cells if _NOT_RUN.isdisjoint(c.metadata.get("tags", ()))]
    notebook.metadata.polyfit_course = {
        "xsrf": request.xsrf_token.decode(),  # without it the page cannot stop its kernel
        "name": name,
        "title": _title(folder / name),
        "lessons": [
            {"name": path.name, "title": _title(path)} for path in sorted(folder.glob(PATTERN))
        ],
    }
    return notebook


def _title(path: Path) -> str:
    """Return a notebook's opening heading, or else its name."""
    try:
        line = "".join(json.loads(path.read_bytes())["cells"][0]["source"]).partition("\n")[0]
    except (OSError, ValueError, LookupError, TypeError):
        return path.stem
    if not line.startswith("# "):
        return path.stem
    title = line[2:].replace(r"\lambda", "λ").replace("$", "")
    return f"{title} (cópia nova)" if "_nova" in path.stem else title
