import pytest

from tests.support.standin.in_process import running_bot
from tests.support.standin.server import StandIn


@pytest.fixture
async def standin(folder):
    """The first ten channels share a server."""
    async with StandIn(11, latency=(0.001, 0.003)) as standin:
        yield standin


@pytest.fixture
async def client(standin):
    async with running_bot(standin) as client:
        yield client
