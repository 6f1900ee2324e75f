import pytest

from cogs.tables.flow import chance
from games.chance import LoggedChance


@pytest.fixture
def dice(monkeypatch):
    def script(*pips):
        scripted = LoggedChance({"die": each} for each in pips)
        monkeypatch.setattr(chance, "for_next_step", lambda table: scripted)

    return script
