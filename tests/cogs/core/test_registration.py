import asyncio

import pytest

from cogs.core import registration
from cogs.core.outbox import rate_limits
from cogs.core.runtime import keeping_up
from tests.support.standin.in_process import running_bot
from tests.support.standin.party import until
from tests.support.standin.server import Fault


async def test_the_bot_starts_and_plays_while_it_may_not_register(standin, caplog):
    standin.faults.append(Fault("PUT", 429, times=9, retry_after=431))
    async with running_bot(standin):
        assert (await standin.command(standin.new_id(), standin.channels[0], "nimmt")).answer.result()
    assert standin.refusals == {"429 0 on purpose": 1}
    assert "a wait of 431 s" in caplog.text


@pytest.mark.parametrize("status", [429, 503])
async def test_it_registers_later_by_itself(standin, monkeypatch, caplog, status):
    monkeypatch.setattr(rate_limits, "_LONG_WAIT_SECONDS", 0.1)
    monkeypatch.setattr(keeping_up, "_FIRST_RETRY_SECONDS", 0.2)
    standin.faults.append(Fault("PUT", status, retry_after=0.2))
    async with running_bot(standin):
        await until(lambda: standin.application.commands[None])
    assert "slash commands: a request failed" in caplog.text


async def test_a_slow_registration_does_not_hold_up_the_start(standin, monkeypatch):
    monkeypatch.setattr(registration, "_START_SECONDS", 0.1)
    standin.faults.append(slow := Fault("PUT", gate=asyncio.Event()))
    async with running_bot(standin):
        slow.gate.set()
        await until(lambda: standin.application.commands[None])
