"""A club's Friday, again and again, with each of its requests failing once in turn."""

import re
import shutil
from collections import Counter
from itertools import count

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.support.clubs import berlin, evenings, notices, plain_role, roles_of, set_up, wait_until
from tests.support.tournaments import board, channel_of, near_the_end, seated_at, tables

SHARES = 6


class Friday:
    """Its people do nothing until they are called, and tap again if a tap got no answer."""

    def __init__(self, world, failing, monkeypatch):
        self.world, self.failing, self.monkeypatch = world, failing, monkeypatch
        self.people = [world.ann, world.bob, world.cy, *world.people("Di")]
        self.club, self.role = world.guild.create_text_channel("club"), plain_role(world)
        self.requests, self.calls = [], Counter()

    async def prepare(self):
        """Last week's champion is Di, and everybody has signed up."""
        world = self.world
        await wait_until(world, berlin(3, 13, 7))
        options = await set_up(world, self.club, self.role)
        for choice in ("1 game", "A game: 1 round"):
            await world.tap(world.mod, options, choice)
        for player in self.people:
            await world.tap(player, board(world), "Join")
        world.env.backend.get_member(world.guild.id, self.people[-1].id).role_ids.append(self.role.id)
        await world.services.store.clubs.crown(world.guild.id, self.role.id, self.people[-1].id)

    def note(self, backend, method, path):
        self.requests.append(f"{method} {path}")
        if len(self.requests) - 1 == self.failing:
            raise BackendError(503, 0, "on purpose")
        content = (backend.http_requests[-1].json or {}).get("content") or ""
        if method == "POST" and path.startswith("/channels"):
            what = re.search(r"Check in|My hand|My table|$", content)[0]
            self.calls.update((int(user_id), what) for user_id in re.findall(r"<@(\d+)>", content))

    async def answer_call(self, player, channel, action):
        [call] = self.world.pings(player, channel)
        return await self.tap(player, call, call.ids(action)[0], channel)

    async def tap(self, player, message, button_id, channel):
        for _ in range(2):
            result = self.world.send_tap(player, message, button_id, channel=channel)
            await self.world.env.settle()
            if (
                result.acknowledged
                and "went wrong" not in (answer := self.world.answer(result) or message).text
            ):
                return answer
        pytest.fail(f"{button_id} got no answer")

    async def live_through(self):
        world = self.world
        self.monkeypatch.setattr(router, "_check_faults", self.note)
        await wait_until(world, berlin(3, 13, 19, 46))
        for player in self.people:
            await self.answer_call(player, world.channel, "tournament-check-in")
        # A start waits a little if the bot cannot be sure that everybody could check in.
        for minute in range(6):
            if not tables(world):
                await wait_until(world, berlin(3, 13, 20, minute).replace(second=30))
        for live in tables(world):
            await self.play(live)
        await world.env.advance_time(300)

    async def play(self, live):
        world, channel = self.world, channel_of(self.world, live)
        players = seated_at(live, self.people)
        action = "hand" if live.table.kind.has_message else "tournament-table"
        await near_the_end(world, live, players)
        hands = {player: await self.answer_call(player, channel, action) for player in players}
        while live.table.is_open:
            ask = next(ask for ask in live.asks if ask.awaited)
            hand = hands[player := players[ask.seat]]
            await world.env.advance_time(7)
            await self.tap(player, hand, hand.ids("move")[0], channel)

    def check(self):
        world, winners = self.world, self.world.sql("SELECT user_id FROM tournament_places WHERE place = 1")
        assert [each.phase for each in evenings(world)] == ["finished", "signup"]
        assert world.sql("SELECT count(*) FROM results WHERE user_id AND exit IS NULL") == [(4,)]
        for player in self.people:
            assert self.calls[player.id, "Check in"] == 1
            assert self.calls[player.id, "My hand"] + self.calls[player.id, "My table"] == 1
            assert (self.role.id in roles_of(world, player)) == ((player.id,) in winners)
        assert self.calls.total() == 8 and winners and notices(world, world.mod) == []
        podium, sign_up = (each for each in world.public() if each.labels)
        assert "🥇" in podium.text and "Join" in sign_up.labels
        assert ["Play" in each.labels for each in world.public(self.club)] == [True]
        for thread in world.channel.threads:
            assert "Final standings" in world.table(thread).text
            assert world.env.backend.channels[thread.id].thread_metadata.archived
        events = world.guild._guild.scheduled_events.values()
        assert [each.scheduled_start_time[:16] for each in events if each.status == 1] == ["2026-03-20T19:00"]


@pytest.mark.parametrize("share", range(SHARES))
async def test_every_call_post_and_role_ends_up_right_and_once(open_world, folder, monkeypatch, share):
    for failing in count(share, SHARES):
        with monkeypatch.context() as patch:
            async with open_world() as world:
                friday = Friday(world, failing, patch)
                await friday.prepare()
                try:
                    await friday.live_through()
                    friday.check()
                except BaseException as error:
                    error.add_note(f"after request {failing} failed: {friday.requests[failing:][:1]}")
                    raise
        if failing >= len(friday.requests):
            break
        shutil.rmtree(folder / "data")
    # The last run had no failure, and shows what the evening is made of.
    for kind in (
        "POST /channels/.*/threads",
        "PUT .*/roles/",
        "DELETE .*/roles/",
        "POST .*events",
        "PATCH /webhooks",
    ):
        assert any(re.match(kind, each) for each in friday.requests), kind
