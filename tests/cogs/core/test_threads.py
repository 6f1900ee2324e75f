"""Threads under Discord's limits. A call that waits one of them out fails by `soon`."""

import asyncio

import discord
import pytest

from tests.support.standin.party import Party, until
from tests.support.standin.server import MAKING_A_THREAD, Fault


def soon(call):
    return asyncio.wait_for(call, 30)


@pytest.fixture
def make(standin, client):
    def make(at=0, seconds=100, **options):
        return soon(client.services.threads.make(standin.channels[at].id, "table", seconds, **options))

    return make


async def test_a_whole_window_of_threads_comes_at_once_and_no_more_is_asked_for(standin, make):
    made = [await make(keep_minutes=60) for _ in range(50)]
    assert made == [*standin.threads]
    assert await asyncio.gather(*(make(seconds=0.3) for _ in range(3))) == [None] * 3
    assert [each.keep_minutes for each in standin.threads.values()] == [60] * 50
    assert await make(1)
    assert not standin.refusals


async def test_a_window_that_ends_in_time_is_waited_for(standin, make):
    standin.thread_window = (2, 0.3)
    assert all(await asyncio.gather(*(make() for _ in range(5))))
    assert not standin.refusals


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 160006)])
async def test_a_refusal_costs_only_that_thread(standin, make, status, code):
    standin.faults.append(Fault(MAKING_A_THREAD, status, code=code))
    assert await make() is None
    assert await make() in standin.threads


async def test_a_long_429_is_not_asked_for_again(standin, make):
    standin.faults.append(Fault(MAKING_A_THREAD, 429, retry_after=200))
    assert await asyncio.gather(*(make() for _ in range(3))) == [None] * 3
    assert await make() is None
    assert not standin.threads
    assert await make(1)


async def test_a_429_on_the_last_request_of_a_window_is_not_slept_on(standin, make):
    standin.thread_window = (2, 300)
    assert await make()
    standin.faults.append(Fault(MAKING_A_THREAD, 429, retry_after=200))
    assert await make(seconds=1) is None


async def test_a_short_429_only_delays_the_thread(standin, make):
    standin.faults.append(Fault(MAKING_A_THREAD, 429, retry_after=0.1))
    assert await make() in standin.threads


async def test_a_thread_that_comes_too_late_is_archived(standin, make):
    standin.faults.append(slow := Fault(MAKING_A_THREAD, gate=asyncio.Event()))
    assert await make(seconds=1) is None
    slow.gate.set()
    await until(lambda: [each.archived for each in standin.threads.values()] == [True])


async def test_giving_up_during_a_global_429_leaves_other_requests_working(standin, client, make):
    standin.faults.append(Fault(MAKING_A_THREAD, 429, retry_after=0.5, is_global=True))
    call = asyncio.ensure_future(make())
    await until(lambda: standin.refusals)
    await asyncio.sleep(0.1)
    call.cancel()
    await soon(client.get_channel(standin.channels[1].id).send("Hello"))


async def test_archiving_raises_only_what_is_worth_trying_again(standin, client, make):
    def archive(thread_id):
        return soon(client.services.threads.archive(thread_id))

    done, forbidden = [await make() for _ in range(2)]
    standin.faults += [
        Fault(f"PATCH /channels/{done}", 503),
        Fault(f"PATCH /channels/{forbidden}", 403, code=50001),
    ]
    with pytest.raises(discord.DiscordServerError):
        await archive(done)
    for thread_id in (done, done, forbidden, standin.new_id()):
        await archive(thread_id)
    assert [each.archived for each in standin.threads.values()] == [True, False]


async def test_each_new_table_in_a_thread_gets_a_table_or_the_reason(standin, client):
    standin.thread_window = (2, 300)
    channel = standin.channels[0]
    await Party(standin, channel, 1, "nimmt").open()

    async def ask_for_a_thread():
        guest = Party(standin, channel, 1, "nimmt")
        await guest.open()
        refusal = guest.hand(guest.people[0])
        assert (await standin.tap(guest.people[0], refusal, refusal.ids("thread")[0])).answer.result()
        return guest

    for _ in range(2):
        await ask_for_a_thread()
    await until(lambda: sum(bool(standin.messages[each]) for each in standin.threads) == 2)
    guest = await ask_for_a_thread()
    await until(lambda: "could not make a thread just now" in guest.hand(guest.people[0]).text)
