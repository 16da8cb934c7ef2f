import os
from pathlib import Path

import pytest

from tools import lab


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session", autouse=True)
def browser():
    if lab.CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("POLYFIT_REQUIRE_BROWSER") else pytest.skip
        give_up("the browser tests need `chromium` on PATH")
    with lab.start_browser() as chromium:
        yield chromium
