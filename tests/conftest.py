import gc
import logging

import pytest
from hypothesis import settings

from cogs.cli.settings import KEYS
from tests.support.simulated import world_opener

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--monkey-steps", type=int, default=700)


def pytest_collection_modifyitems(config, items):
    """A long run of the monkey needs more than the usual time limit."""
    for item in items:
        if item.path.name == "test_monkey.py":
            item.add_marker(pytest.mark.timeout(300 + config.getoption("--monkey-steps") / 5))


@pytest.fixture(autouse=True)
def no_earlier_bots():
    """SimCord closes no bot, so an earlier test's would still listen for its host."""
    for name in ("cogs", "data"):
        logging.getLogger(name).handlers.clear()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working directory, and no settings from outside."""
    monkeypatch.chdir(tmp_path)
    for key in KEYS:
        monkeypatch.delenv(key, raising=False)
    return tmp_path


@pytest.fixture
def open_world(folder, caplog, monkeypatch):
    # Compressing well would be a large part of the run.
    monkeypatch.setattr("cogs.graphics.drawing.COMPRESSION", 1)
    yield world_opener(folder, monkeypatch)
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "the bot logged an error"


@pytest.fixture
async def world(open_world):
    async with open_world() as world:
        yield world


def pytest_collection_finish():
    """The collector need not search the modules and the tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
