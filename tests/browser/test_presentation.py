import json
import re
import time

import nbformat
import pytest
from matplotlib.image import imsave
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from polyfit_helpers.classroom.copies import lessons
from tools import lab, screens

# Whatever is drawn outside the screen's area, or is too small to read from the back of a room.
FAULTS = """() => {
    const room = document.querySelector('#screen').getBoundingClientRect(), faults = [];
    const shown = [...document.querySelectorAll('.shown')];
    const drawn = '.shown > *, .shown :is(pre, img, table, button, mjx-math, .jupyter-widgets)';
    for (const element of document.querySelectorAll(drawn)) {
        const box = element.getBoundingClientRect();
        const spill = Math.max(room.top - box.top, box.bottom - room.bottom,
                               room.left - box.left, box.right - room.right);
        if (box.width && spill > 2) faults.push('cut off: ' + element.textContent.slice(0, 60));
    }
    for (const {firstChild: content} of shown)
        if (content.style.zoom < 0.6) faults.push('too small: ' + content.textContent.slice(0, 60));
    if (!shown.length || room.bottom > innerHeight || room.right > innerWidth) faults.push('room');
    return faults;
}"""
UNTYPESET = """() => [...document.querySelectorAll('.jp-MarkdownOutput')].flatMap(cell => {
    const prose = cell.cloneNode(true);
    prose.querySelectorAll('code, pre').forEach(code => code.remove());
    return prose.textContent.match(/\\$.*\\$|\\*\\*.*/) ?? [];
})"""
DEMO = """
from polyfit_helpers.display import Demo, Slider

print("segredo")

def scene(figure):
    return lambda n: f"n vale {n}"

Demo(scene, n=Slider("n", range(100)))
"""


@pytest.fixture(scope="module")
def server():
    with lab.start_lab((*lab.POLYFIT_LAB, "--apresentar")) as server:
        yield server


@pytest.fixture(scope="module")
def projector(browser, server):
    """One page for all tests, so that the browser's cache is kept."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda r: r.url.startswith((server.url, "data:")) or trouble.append(r.url))
    yield page, trouble
    page.close()


@pytest.fixture
def page(projector):
    page, trouble = projector
    trouble.clear()
    yield page
    assert trouble == []


def on_screen(page):
    return " ".join(" ".join(page.locator(".shown").all_inner_texts()).split())


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.stem)
def test_every_screen_fits_and_every_demo_is_alive(page, server, lesson):
    screens.open_lesson(page, server, lesson.name)
    cells = json.loads(lesson.read_bytes())["cells"]
    demos = sum(cell["metadata"].get("tags") == ["demo"] for cell in cells)
    assert page.locator(".alone .polyfit-live").count() >= demos
    assert page.locator(".failure, .polyfit-error, mjx-merror").all_text_contents() == []
    assert page.evaluate(UNTYPESET) == []
    for size in screens.SIZES:
        faults = {number: page.evaluate(FAULTS) for number in screens.walk(page, size)}
        assert {number: found for number, found in faults.items() if found} == {}, size


def test_it_is_behind_the_token(browser, server):
    stranger = browser.new_context()
    answer = stranger.request.get(f"{server.url}/voila/render/{lessons()[0].name}")
    assert "/login" in answer.url
    stranger.close()


def test_a_lesson_from_start_to_finish(page, server):
    def code(source, *tags):
        return new_code_cell(source, metadata={"tags": list(tags)})

    folder = server.root / "outra turma"
    folder.mkdir()
    imsave(server.root / "ponto.png", [[0]])
    cells = [
        new_markdown_cell("# Primeira <b>aula</b>\n\n**Preveja.** Quanto vale $1+1$?"),
        code("segredo = 1; print('segredo')", "setup"),
        new_markdown_cell("Vale dois. ![ponto](ponto.png)"),
        code("print('<b>', end='', flush=True); print(1 + 1)"),
        *(new_markdown_cell("segredo", metadata={"tags": [tag]}) for tag in ("exercise", "setup")),
        *(code("print('segredo'); 1 / 0", tag) for tag in ("exercise", "quiz", "check")),
        code(DEMO, "demo"),
        new_markdown_cell("## Longa\n\n" + "".join(f"{n}. Item {n}.\n" for n in range(1, 31))),
        new_markdown_cell("## Falha"),
        code("[][0]"),
        new_markdown_cell("[Adiante](02_b.ipynb)"),
    ]
    nbformat.write(new_notebook(cells=cells), folder / "01_a.ipynb")
    nbformat.write(new_notebook(cells=[new_markdown_cell("# Segunda")]), folder / "02_b.ipynb")
    page.set_viewport_size({"width": 1280, "height": 720})
    screens.open_lesson(page, server, "outra turma/01_a.ipynb")
    press = page.keyboard.press

    assert "segredo" not in page.text_content("#screen")
    assert "Preveja" in on_screen(page) and "Vale dois" not in on_screen(page)
    expect(page.locator(".shown mjx-container")).to_be_visible()
    press("Space")
    assert on_screen(page) == "Vale dois. print('<b>', end='', flush=True); print(1 + 1) <b>2"
    assert page.get_by_alt_text("ponto").evaluate("image => image.naturalWidth") == 1

    press("ArrowRight")
    assert "Demo(" not in page.text_content("#screen")
    expect(page.locator(".shown .jp-RenderedImage")).to_be_hidden()
    picture = page.locator(".shown").get_by_role("img")
    page.locator(".shown .noUi-handle").press("ArrowRight")
    expect(picture).to_have_attribute("aria-label", "n vale 1")
    press("PageDown")
    assert on_screen(page).startswith("Longa Item 1.") and "Item 30" not in on_screen(page)
    press("PageUp")
    expect(picture).to_have_attribute("aria-label", "n vale 1")
    track = page.locator(".shown .noUi-base").bounding_box()
    page.locator(".shown .noUi-handle").hover()
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] * 70 / 99, track["y"], steps=5)
    page.mouse.up()
    expect(picture).to_have_attribute("aria-label", "n vale 70")

    everything = " ".join(on_screen(page) for _ in screens.walk(page, screens.SIZES[0]))
    assert re.findall(r"Item (\d+)", everything) == [str(n) for n in range(1, 31)]
    assert page.locator("ol").last.get_attribute("start") == "30"
    assert "IndexError" in on_screen(page)

    press("i")
    assert page.locator("#lessons a").all_inner_texts() == ["Primeira <b>aula</b>", "Segunda"]
    page.locator("#sections").get_by_text("Longa").click()
    assert on_screen(page).startswith("Longa")
    press("End")
    page.get_by_text("Adiante").click()
    expect(page.locator(".shown")).to_have_text(re.compile("Segunda"), timeout=60_000)
    screens.wait_until_ready(page)
    with page.expect_navigation(url=re.compile("01_a"), wait_until="commit"):
        press("PageUp")

    # Each page's kernel ends with it, even if the page was still loading.
    page.wait_for_selector("#screen", state="attached")
    page.goto("about:blank")
    deadline = time.monotonic() + 30
    while page.request.get(f"{server.url}/api/kernels?token={server.token}").json():
        assert time.monotonic() < deadline
        page.wait_for_timeout(100)
