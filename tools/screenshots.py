"""Photograph a lesson in JupyterLab: page by page, then each demo under each of its buttons.

python -m tools.screenshots FOLDER [PREFIX ...] [--dark]
"""

import argparse
from pathlib import Path

from playwright.sync_api import Page

from tools import lab
from tools.build_notebooks import lessons


def photograph(page: Page, stem: Path) -> None:
    lab.run_all(page)
    scroller = page.locator(".jp-NotebookPanel:visible .jp-WindowedPanel-outer")
    page.evaluate(f"{lab.PANEL}.content.activeCellIndex = 0")
    page.wait_for_timeout(1000)
    scroller.evaluate("e => e.scrollTop = 0")
    for number in range(100):
        page.wait_for_timeout(500)
        scroller.screenshot(path=f"{stem}-page{number:02}.png")
        if scroller.evaluate(
            "e => e.scrollTop === (e.scrollTop += e.clientHeight - 60, e.scrollTop)"
        ):
            break
    for index in lab.tagged(page, "demo"):
        demo = lab.reveal(page, index)
        for number, button in enumerate(demo.locator(".polyfit-buttons button").all()):
            button.click()
            page.wait_for_timeout(600)
            demo.screenshot(path=f"{stem}-cell{index:02}-button{number}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("prefix", nargs="*")
    parser.add_argument("--dark", action="store_true")
    options = parser.parse_args()
    with (
        lab.start_lab() as server,
        lab.start_browser() as browser,
        lab.open_lab(browser, server, size=(1200, 1800)) as page,
    ):
        page.evaluate("jupyterapp.shell.collapseLeft()")
        if options.dark:
            lab.command(page, "apputils:change-theme", theme="JupyterLab Dark")
        for source in lessons(*options.prefix):
            with lab.open_notebook(page, server.add(source)):
                photograph(page, options.folder / source.stem[:2])


if __name__ == "__main__":
    main()
