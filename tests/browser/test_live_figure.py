"""The live figure in use, on a stock server."""

import base64
import io

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from tools import lab

NOTEBOOK = """\
# %%
import gc
import ipywidgets
from polyfit_helpers import demos
from polyfit_helpers.display import Demo, Slider

# %%
demos.explorer()

# %%
def cena(figura):
    (reta,) = figura.subplots().plot([0, 1], [0, 1])
    def atualizar(a):
        if a == 2:
            raise ValueError("<b>falhou</b>")
        reta.set_ydata([0, a])
    return atualizar

Demo(cena, a=Slider("a", range(3)))

# %%
gc.collect()
kinds = [type(item).__name__ for item in gc.get_objects()]
print(len(ipywidgets.widgets.widget._instances), kinds.count("Figure"))
"""
EXPLORER, OWN, CENSUS = 1, 2, 3
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def server():
    with lab.start_lab() as running:
        (running.root / "demos.py").write_text(NOTEBOOK, encoding="utf-8")
        yield running


def run_notebook(browser, server, **screen):
    name = server.add(server.root / "demos.py")
    with lab.open_lab(browser, server, **screen) as page, lab.open_notebook(page, name):
        page.evaluate("jupyterapp.shell.collapseLeft()")
        lab.run_all(page)
        yield page


@pytest.fixture(scope="module")
def page(browser, server):
    yield from run_notebook(browser, server)


@pytest.fixture(scope="module")
def dense_page(browser, server):
    yield from run_notebook(browser, server, scale=2)


def run_cell(page, index):
    page.evaluate(f"i => {lab.PANEL}.content.activeCellIndex = i", index)
    lab.command(page, "notebook:run-cell")
    return lab.cells(page)[index]["outputs"]


def expect_pictures(page, live, still):
    expect(page.locator(".polyfit-figure:visible")).to_have_count(live)
    expect(page.locator(".jp-RenderedImage img:visible")).to_have_count(still)
    expect(page.get_by_text("Execute esta célula").filter(visible=True)).to_have_count(still)
    expect(page.get_by_text("model not found").filter(visible=True)).to_have_count(0)


def blurred(png):
    image = Image.open(io.BytesIO(png)).convert("L").resize((480, 192), Image.Resampling.LANCZOS)
    return np.asarray(image.filter(ImageFilter.GaussianBlur(1.5)), dtype=float)


@pytest.mark.parametrize(
    ("which", "width", "theme"),
    [("page", 800, "Light"), ("page", 1366, "Dark"), ("dense_page", 1366, "Light")],
)
def test_live_picture_lines_up_with_the_still(request, which, width, theme):
    page = request.getfixturevalue(which)
    page.set_viewport_size({"width": width, "height": 768})
    lab.command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    still = blurred(base64.b64decode(run_cell(page, EXPLORER)[-1]["data"]["image/png"]))
    live = blurred(lab.reveal(page, EXPLORER, ".polyfit-figure").screenshot())

    def distance(shift):
        return np.abs(np.roll(live, shift, (0, 1)) - still)[4:-4, 4:-4].mean()

    assert distance((0, 0)) < 2.5
    assert distance((0, 0)) < min(map(distance, [(1, 0), (-1, 0), (0, 1), (0, -1)]))


def test_every_kind_of_control_works_by_keyboard(page):
    demo = lab.reveal(page, EXPLORER)
    picture = demo.get_by_role("img")
    initial = picture.get_attribute("aria-label")
    demo.locator(".noUi-handle").first.focus()
    # JupyterLab takes the arrow keys from a closed list, so Space opens it first.
    for keys in ["ArrowRight"] * 4 + ["Space ArrowDown Enter", "Enter", "Space"]:
        before = picture.get_attribute("aria-label")
        for key in keys.split():
            page.keyboard.press(key, delay=100)
        expect(picture).not_to_have_attribute("aria-label", before)
        page.keyboard.press("Tab")
    demo.get_by_role("button", name="Reiniciar").press("Enter")
    expect(picture).to_have_attribute("aria-label", initial)


def test_an_error_shows_as_text_and_leaves_the_other_demo_alone(page):
    other = lab.reveal(page, EXPLORER, ".polyfit-figure")
    before = other.inner_html()
    demo = lab.reveal(page, OWN)
    height = demo.bounding_box()["height"]
    demo.locator(".noUi-handle").press("End")
    expect(demo.get_by_role("alert")).to_contain_text("ValueError: <b>falhou</b>")
    assert demo.bounding_box()["height"] == height
    demo.locator(".noUi-handle").press("ArrowLeft")
    expect(demo.get_by_role("img")).to_have_attribute("aria-label", "Gráfico com a = 1.")
    assert other.inner_html() == before
    ids = page.locator(".polyfit-figure [id]").evaluate_all("all => all.map(e => e.id)")
    assert len(ids) == len(set(ids)) > 0


def test_fifty_reruns_leave_one_picture_and_nothing_behind(page):
    before = run_cell(page, CENSUS)[0]["text"]
    for _ in range(50):
        run_cell(page, OWN)
    assert run_cell(page, CENSUS)[0]["text"] == before
    expect_pictures(page, live=2, still=0)


def test_save_reload_restart_and_run_all(page):
    name = page.evaluate(f"{lab.PANEL}.context.path")
    lab.command(page, "docmanager:save")
    page.reload()
    lab.wait_for_kernel(page, name)
    demo = lab.reveal(page, EXPLORER)
    expect_pictures(page, live=2, still=0)
    demo.locator(".noUi-handle").first.press("Home")
    expect(demo.get_by_role("img", name="grau 0")).to_be_visible()

    page.evaluate(f"{lab.PANEL}.sessionContext.restartKernel()")
    expect_pictures(page, live=0, still=2)

    page.reload()  # as on the next day: the saved outputs name widgets that no kernel has
    lab.wait_for_kernel(page, name)
    expect(page.get_by_text("model not found")).to_have_count(2)
    expect_pictures(page, live=0, still=2)

    lab.run_all(page)
    expect_pictures(page, live=2, still=0)
