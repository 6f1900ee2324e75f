"""Seeded evenings on which people invite, wish, join, leave, kick, rematch, decline, avoid, go quiet and
are forgotten in any order, while their permissions change.

What each person asked for and was allowed is noted here, and every ping, seat and post is held against that.
"""

import re
from collections import defaultdict
from itertools import pairwise
from random import Random
from shutil import rmtree

import discord

HOUR, DAY = 3600, 86_400
BANS = ("view_channel", "send_messages", "use_application_commands", "time-out")
CALLS = {"invites you": "invited", "wants a rematch": "rematch", "is looking for players": "wish"}
SEEDS, STEPS = range(3), 400
ACTIONS = {
    "open": 8,
    "invite": 14,
    "wish": 3,
    "join": 16,
    "look": 4,
    "leave": 4,
    "kick": 3,
    "change_terms": 6,
    "play": 1,
    "rematch": 7,
    "answer_a_call": 8,
    "prefer": 3,
    "forget": 2,
    "ban": 6,
    "wait": 7,
    "pester": 2,
}
CASES = {
    *(f"called: {why}" for why in CALLS.values()),
    *(f"seated: {how}" for how in ("lobby", "call", "offer", "rematch")),
    *(f"spared: {why}" for why in (*BANS, "avoided", "quiet", "unwilling", "limit")),
    *(f"turned away: {why}" for why in (*BANS[1:], "avoided", "kicked", "terms")),
    "declined",
    "forgotten",
    "all pings off",
}


def terms_in(text):
    """The last line of terms, up to where it says whether the game is rated."""
    return re.findall(r"^-# (.* a turn) · ", text, re.MULTILINE)[-1]


class Evening:
    def __init__(self, world, seed, met):
        self.world, self.rng, self.met = world, Random(seed), met
        self.people = [world.ann, world.bob, world.cy, *world.people("Dee", "Eve")]
        self.lounge = world.guild.create_text_channel("lounge")
        self.bans, self.wishing, self.kicked = {}, set(), set()
        self.off, self.quiet, self.avoids = defaultdict(set), defaultdict(set), defaultdict(set)
        # By person: the time and kind of each call, and the time and caller of those not answered.
        self.calls, self.unanswered = defaultdict(list), defaultdict(list)
        self.offers, self.called_here, self.table_id = {}, set(), None
        self.final, self.final_terms, self.final_kicked = None, None, set()
        self.requests, self.plan = len(world.env.http_requests), []

    @property
    def now(self):
        return self.world.env.now().timestamp()

    @property
    def table(self):
        return (live := self.world.live()) and live.table

    @property
    def lobby(self):
        return next(each for each in self.world.public() if each.id == self.table.message_id)

    @property
    def seated(self):
        return [each for each in self.people if self.table and self.table.seat_of(each.id) is not None]

    @property
    def host(self):
        return next((each for each in self.seated if each.id == self.table.host_id), None)

    def somebody(self, among):
        """One who can see the channel, and so can tap there."""
        able = [each for each in among if each and self.bans.get(each.id) != "view_channel"]
        return self.rng.choice(able) if able else None

    async def tap(self, who, message, label):
        """Unlike SimCord's own taps, this one arrives whatever the member may do."""
        channel = self.lounge if message._message.channel_id == self.lounge.id else None
        return await self.world.forge(who, message, message.id_of(label), channel=channel)

    async def command(self, who, name):
        if self.bans.get(who.id) != "time-out":
            return await self.world.slash(who, name, self.lounge)
        return None

    async def step(self):
        action = self.plan.pop(0) if self.plan else self.rng.choices(list(ACTIONS), ACTIONS.values())[0]
        if not self.table and action in ("invite", "join", "leave", "kick", "change_terms", "play"):
            action = self.rng.choice(["open", "rematch"])
        before, host = self.seated, self.host
        seat = await getattr(self, action)()
        if self.table and self.table.id != self.table_id:
            self.table_id, self.called_here, before, host = self.table.id, set(), [], None
            self.kicked = set(self.final_kicked) if action == "rematch" else set()
        self.check_pings()
        self.check_seats(before, host, *seat or (None, None, None))
        if self.table and self.table.in_game:
            await self.finish()

    def objection_to_calling(self, who, by):
        if who.id in self.bans:
            return self.bans[who.id]
        if {by and by.id, self.host.id} & self.avoids[who.id] or who.id in self.avoids[self.host.id]:
            return "avoided"
        if self.off[who.id] == {"nudges", "invitations"} or (by and "invitations" in self.off[who.id]):
            return "unwilling"
        if self.now // HOUR % 24 in self.quiet[who.id]:
            return "quiet"
        callers = [caller for at, caller in self.unanswered[who.id] if at > self.now - DAY + 60]
        return "limit" if by and (len(callers) >= 3 or callers.count(by.id) >= 2) else None

    def check_pings(self):
        requests, self.requests = (
            self.world.env.http_requests[self.requests :],
            len(self.world.env.http_requests),
        )
        for post in [each.json for each in requests if each.method == "POST" and each.json]:
            pinged = {*map(int, (post.get("allowed_mentions") or {}).get("users", ()))}
            for who in [each for each in self.people if each.id in pinged]:
                self.check_ping(who, post["content"])

    def check_ping(self, who, text):
        about = f"{who.name} got {text!r}"
        if not (why := next((why for words, why in CALLS.items() if words in text), None)):
            assert "nudges" not in self.off[who.id], about
            assert self.now // HOUR % 24 not in self.quiet[who.id], about
            return
        by = None if why == "wish" else next(each for each in self.people if text.startswith(each.name))
        assert self.objection_to_calling(who, by) is None, about
        assert who.id not in self.called_here | self.kicked, about
        assert why != "invited" or by.id not in self.bans, about
        self.called_here.add(who.id)
        self.unanswered[who.id].append((self.now, by and by.id))
        if why == "wish":
            self.calls[who.id].append(self.now)
            times = self.calls[who.id]
            assert who.id in self.wishing, about
            assert all(later - at > 3 * HOUR - 60 for at, later in pairwise(times)), about
            assert sum(at > self.now - DAY + 60 for at in times) <= 2, about
        self.met.add(f"called: {why}")

    def check_seats(self, before, host, tapper, how, seen):
        assert {each.id for each in self.seated} <= {each.id for each in (*before, tapper) if each}
        if tapper is None or tapper in before or not self.table:
            return
        objection = (
            self.bans.get(tapper.id)
            or (tapper.id in self.kicked and "kicked")
            or (host and tapper.id in self.avoids[host.id] and "avoided")
            or (seen and not self.table.in_game and seen != terms_in(self.lobby.text) and "terms")
        )
        if tapper in self.seated:
            assert not objection, f"{tapper.name} was seated by {how} in spite of: {objection}"
            assert not (self.table.in_game and seen) or seen == self.terms
            self.unanswered[tapper.id].clear()
        self.met.add(f"seated: {how}" if tapper in self.seated else f"turned away: {objection}")
        if not self.table.in_game:
            self.terms = terms_in(self.lobby.text)

    async def open(self):
        if not self.table and (who := self.somebody(self.people)):
            if who.id in self.bans:
                posts = len(self.world.public())
                self.world.send_command(who, "nimmt")
                await self.world.env.settle()
                assert len(self.world.public()) == posts
            else:
                await self.world.slash(who, "nimmt", rounds=1)
            return who, "command", None
        return None

    async def invite(self):
        if not (who := self.somebody(self.seated)):
            return
        friends = self.rng.sample([each for each in self.people if each is not who], self.rng.randint(1, 4))
        menu = await self.tap(who, self.lobby, "Invite")
        assert bool(menu.parts(5)) == (who.id not in self.bans)
        if menu.parts(5):
            new = [each for each in friends if each not in self.seated and each.id not in self.called_here]
            objections = {each.id: self.objection_to_calling(each, who) for each in new}
            told = self.world.answer(await who.select(menu, friends)).text
            self.check_pings()
            invited = "".join(re.findall(r"✅ Invited: .*", told))
            assert [each for each in new if str(each.id) in invited] == [
                each for each in new if each.id in self.called_here
            ]
            self.met.update(f"spared: {each}" for each in objections.values())

    async def pester(self):
        """One lobby after another, each with its invitations."""
        self.plan = ["close", "open", "invite"] * 4

    async def close(self):
        if self.table:
            await self.world.slash(self.world.mod, "table end")

    async def wish(self):
        who = self.rng.choice(self.people)
        if (games := await self.command(who, "games")) and "Tell me about games" in games.labels:
            await self.tap(who, games, "Tell me about games")
            self.wishing.add(who.id)

    async def look(self):
        who = self.rng.choice(self.people)
        if (games := await self.command(who, "games")) and "Join" in games.labels:
            assert who.id not in self.bans and who.id not in self.kicked | self.avoids[self.host.id]
            self.offers[who.id] = games

    async def join(self):
        if not (who := self.somebody(each for each in self.people if each not in self.seated)):
            return None
        ways = [("lobby", self.lobby)] + [("call", each) for each in self.calls_naming(who)]
        if (offer := self.offers.pop(who.id, None)) and "Join" in offer.labels:
            ways += [("offer", offer)] * 3
        how, message = self.rng.choice(ways)
        seen, self.terms = terms_in(message.text), terms_in(self.lobby.text)
        answer = await self.tap(who, message, "Join")
        if answer and "Join on these terms" in answer.text:
            self.offers[who.id] = answer
        return who, how, seen

    async def leave(self):
        if who := self.somebody(self.seated):
            await self.tap(who, self.lobby, "Leave")

    async def kick(self):
        others = [each for each in self.seated if each is not self.host]
        if others and self.host.id not in self.bans:
            host, who = self.host, self.rng.choice(others)
            answer = await self.world.slash(host, "table kick", player=who)
            self.kicked.add(who.id)
            if self.rng.random() < 0.5:
                await self.tap(host, answer, "Avoid")
                self.avoids[host.id].add(who.id)

    async def change_terms(self):
        if self.host.id not in self.bans:
            panel = await self.world.tap(self.host, self.lobby, "Options")
            await self.world.tap(self.host, panel, self.rng.choice(["Quick", "Usual", "Relaxed"]))

    async def play(self):
        if len(self.seated) > 1 and self.host.id not in self.bans:
            self.terms = terms_in(self.lobby.text)
            await self.world.tap(self.host, self.lobby, "Start")

    async def finish(self):
        """Bans are lifted for the game, which is tested elsewhere."""
        players = self.seated
        for who in players:
            await self.set_ban(who, None)
        await self.world.reopen_hands(*players)
        self.final = await self.world.finish(*players)
        self.final_terms, self.final_kicked = self.terms, set(self.kicked)

    async def rematch(self):
        if self.final is None:
            return await self.play() if self.table else None
        if who := self.somebody(self.people):
            self.terms = terms_in(self.lobby.text) if self.table else self.final_terms
            await self.tap(who, self.final, "Rematch")
            self.plan += ["wait"] * self.rng.randint(0, 1)
            return who, "rematch", self.final_terms
        return None

    def calls_naming(self, who):
        return [each for each in self.world.pings(who) if each.content and "Join" in each.labels]

    async def answer_a_call(self):
        if not (who := self.somebody(each for each in self.people if self.calls_naming(each))):
            return
        call = self.calls_naming(who)[-1]
        label = self.rng.choice(call.labels[1:])
        await self.tap(who, call, label)
        if label == "Not this time":
            assert not self.calls_naming(who)
            self.met.add("declined")
        elif label == "Not at this hour":
            hour = discord.utils.snowflake_time(call.id).timestamp() // HOUR
            self.quiet[who.id] |= {(hour + step) % 24 for step in (-1, 0, 1)}
        elif label == "No invitations":
            self.off[who.id].add("invitations")
        elif label == "Stop telling me":
            self.wishing.discard(who.id)
        else:
            self.avoids[who.id] |= {each.id for each in self.people if label == f"Avoid {each.name}"}

    async def prefer(self):
        who = self.rng.choice(self.people)
        if panel := await self.command(who, "preferences"):
            off = self.off[who.id] = set(self.rng.choice([(), (), ["nudges"], ["nudges", "invitations"]]))
            for name in ("nudges", "invitations"):
                if (tap := f"hn:prefer:{name}:{int(name not in off)}") in panel.ids("prefer"):
                    await self.world.use(who, panel, tap)
            self.met.update(["all pings off"] * (len(off) == 2))

    async def forget(self):
        """It takes their own wishes with it, but no limit, kick or wish of somebody else."""
        who = self.rng.choice(self.people)
        if question := await self.command(who, "forget-me"):
            await self.tap(who, question, "Confirm")
            self.wishing.discard(who.id)
            for wishes in (self.off, self.quiet, self.avoids):
                wishes.pop(who.id, None)
            self.met.add("forgotten")

    async def ban(self):
        banned = [each for each in self.people if each.id in self.bans]
        if len(banned) > 1:
            await self.set_ban(self.rng.choice(banned), None)
        else:
            await self.set_ban(self.rng.choice(self.people), self.rng.choice(BANS))

    async def set_ban(self, who, ban):
        self.bans.pop(who.id, None)
        self.bans |= {who.id: ban} if ban else {}
        await self.world.time_out(who, ban == "time-out")
        await self.world.deny(who.id, **{ban: True} if ban in BANS[:3] else {})

    async def wait(self):
        """A lobby's pings are checked within a minute. Hours pass only once it has closed."""
        if self.table and self.rng.random() < 0.65:
            await self.world.env.advance_time(50)
            return
        await self.close()
        await self.world.env.advance_time(self.rng.choice([0, 0, 1, 4, 20]) * HOUR)


async def test_nobody_is_pinged_seated_or_let_in_against_a_limit_a_wish_or_a_permission(open_world, folder):
    met = set()
    for seed in SEEDS:
        async with open_world() as world:
            evening = Evening(world, seed, met)
            for _ in range(STEPS):
                await evening.step()
        rmtree(folder / "data")
    assert CASES - met == set()
