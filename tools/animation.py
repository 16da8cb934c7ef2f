"""Record the README's animation of the explorer in JupyterLab.

python -m tools.animation
"""

import io
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from polyfit_helpers.display.style import number
from tools import lab
from tools.build_notebooks import lessons

TARGET = Path(__file__).parents[1] / "docs" / "explorer.gif"


def record() -> list[Image.Image]:
    """Start from wild overfitting, and raise ln λ."""
    with (
        lab.start_lab() as server,
        lab.start_browser() as browser,
        lab.open_lab(browser, server, size=(1500, 900)) as page,
        lab.open_notebook(page, server.add(lessons("12")[0])),
    ):
        lab.run_all(page)
        demo = lab.reveal(page, lab.tagged(page, "demo")[-1])
        demo.get_by_role("button", name="Sobreajuste extremo").click()
        page.mouse.move(0, 0)
        picture = demo.get_by_role("img")
        frames: list[Image.Image] = []
        for ln_lambda in range(-30, 9):
            for _ in range(2 if frames else 1):
                demo.locator(".noUi-handle").nth(1).press("ArrowRight")
            expect(picture).to_have_accessible_name(
                re.compile(f"^Ajuste de grau 9, ln λ = {number(ln_lambda)}, ")
            )
            frames.append(Image.open(io.BytesIO(demo.screenshot())).convert("RGB"))
        return frames


def main() -> None:
    frames = record()
    palette = frames[len(frames) // 2].quantize(128)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(TARGET, save_all=True, append_images=rest + rest[-2::-1], duration=110, loop=0)


if __name__ == "__main__":
    main()
