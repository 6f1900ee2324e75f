"""The real bot on SimCord and a real SQLite file, with a player's way of looking at messages."""

import json
import random
import re
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from datetime import timedelta
from math import inf

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.results import ResponseMessage

import bot
from cogs.core.invite import PERMISSIONS
from cogs.core.live_document import LiveDocument
from cogs.core.runtime import pressure
from data.club import Club
from data.connection import StoreError
from data.host import Host
from data.stores.notes import Heartbeat

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12
_FIRST_ID = 14
_OF_EVERYONE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    use_application_commands=True,
    use_external_apps=True,
)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))


class Seen(ResponseMessage):
    """A message as it is now, whenever it is looked at."""

    def parts(self, kind):
        return [part for part in walk(self._message.components) if part["type"] == kind]

    @property
    def text(self):
        return "\n".join([self.content, *(part["content"] for part in self.parts(TEXT))]).replace("\xa0", " ")

    @property
    def labels(self):
        return [button["label"] for button in self.parts(BUTTON)]

    @property
    def choices(self):
        """The labels without those that every hand has."""
        return [label for label in self.labels if label not in ("Story", "Rules", "⬇️", "⚙️")]

    @property
    def options(self):
        return [option for menu in self.parts(SELECT) for option in menu["options"]]

    @property
    def cards(self):
        return [int(label.split()[0]) for label in self.labels if label[0].isdigit()]

    @property
    def alt(self):
        return next((part["items"][0]["description"] for part in self.parts(GALLERY)), None)

    @property
    def picture(self):
        urls = [part["items"][0]["media"]["url"] for part in self.parts(GALLERY)]
        return self._env.backend.cdn.get(urls[0]) if urls else None

    def id_of(self, label):
        """The id of the first button, or else menu option, whose label starts with these whole words."""
        found = [b for b in self.parts(BUTTON) if re.match(rf"{re.escape(str(label))}(?!\w)", b["label"])]
        found += [
            {"custom_id": o["value"]}
            for o in self.options
            if re.match(rf"{re.escape(str(label))}(?!\w)", o["label"])
        ]
        assert found, f"no {label!r} among {self.labels} in:\n{self.text}"
        return found[0]["custom_id"]

    def offers(self, label):
        return any(
            each.startswith(str(label)) for each in [*self.labels, *(o["label"] for o in self.options)]
        )

    def ids(self, *actions):
        ids = [b["custom_id"] for b in self.parts(BUTTON) if not b.get("disabled")]
        return [each for each in ids + [o["value"] for o in self.options] if each.split(":")[1] in actions]


def _pin_ids(backend):
    """Released databases hold SimCord's ids, which must not depend on how many commands took one before."""
    for moment in backend._sequences:
        backend._sequences[moment] = _FIRST_ID
    backend._reserved_ids.clear()


class World:
    def __init__(self, env, path, make_bot=bot.create_bot):
        self.env = env
        self.path = path
        self.make_bot = make_bot
        _pin_ids(env.backend)
        self.guild = self.add_server("Game night")
        self.channel = self.guild.create_text_channel("table")
        self.ann, self.bob, self.cy = self.people("Ann", "Bob", "Cy")
        role = self.guild.create_role(
            "Mod", permissions=discord.Permissions(manage_messages=True, manage_guild=True)
        )
        self.mod = self.guild.add_member(env.create_user("Mod"), roles=[role])
        self.rng = random.Random(1)

    def add_server(self, name):
        """The bot gets the permissions of its invite link, and no more through @everyone."""
        guild = self.env.create_guild(name)
        self.env.backend.edit_role(guild.id, guild.id, {"permissions": _OF_EVERYONE.value})
        self.grant(guild)
        return guild

    def grant(self, guild=None, **permissions):
        """Sets the bot's own role to the invite link's permissions, with these changes."""
        guild, allowed = guild or self.guild, discord.Permissions(PERMISSIONS.value, **permissions)
        [role] = [each for each in guild._guild.roles.values() if each.managed]
        self.env.backend.edit_role(guild.id, role.id, {"permissions": allowed.value})

    @contextmanager
    def as_an_admin(self):
        """For what SimCord lets nobody but the bot do. The bot itself does not learn of its powers."""
        [role] = [each for each in self.guild._guild.roles.values() if each.managed]
        usual, role.permissions = role.permissions, discord.Permissions.all().value
        with self.env.time_context():
            yield
        role.permissions = usual

    def be_busy(self, monkeypatch, is_busy=True):
        monkeypatch.setattr(pressure, "BUSY", -1 if is_busy else inf)
        self.services.tasks.pressure.is_busy = is_busy

    async def upload_emoji(self):
        with self.env._bot_scope():
            self.env.bot.get_cog("Emoji").uploading.poke()
        await self.env.settle()

    async def lose_the_bot(self):
        """From now on, only the players have the app."""
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        await self.env.settle()

    async def invite(self, player, lobby, *friends):
        menu = await self.tap(player, lobby, "Invite")
        return self.answer(await player.select(menu, list(friends)))

    def people(self, *names):
        return [self.guild.add_member(self.env.create_user(name)) for name in names]

    @property
    def services(self):
        return self.env.bot.services

    @property
    def tables(self):
        return self.env.bot.get_cog("TableDirectory")

    @property
    def by_id(self):
        return {live.table.id: live for live in self.tables.all()}

    @property
    def documents(self):
        """Those in memory, without those that never retire."""
        return [
            each
            for each in self.services.registry.all(LiveDocument)
            if not isinstance(each.document, Club | Host)
        ]

    def live(self, channel=None):
        return self.tables.in_channel((channel or self.channel).id)

    def messages(self, channel=None):
        return [
            Seen(self.env, each) for each in self.env.backend.messages[(channel or self.channel).id].values()
        ]

    def public(self, channel=None):
        return [message for message in self.messages(channel) if not message.ephemeral]

    def is_deleted(self, message):
        return message.id not in self.env.backend.messages[message._message.channel_id]

    def table(self, channel=None):
        shown = [message for message in self.public(channel) if message._message.components]
        return [message for message in shown if not message.content][-1]

    def private(self, player, channel=None):
        return [m for m in self.messages(channel) if m.ephemeral and m._message.visible_to(player.id)]

    def hand(self, player, channel=None):
        """The newest private message with components, other than a hand that has moved."""
        shown = [message for message in self.private(player, channel) if message._message.components]
        return [message for message in shown if "hand has moved" not in message.text][-1]

    def answer(self, result):
        assert result.acknowledged
        message = (result.followups or [result.response])[-1]
        return message and Seen(self.env, message._message)

    async def slash(self, player, name, channel=None, /, **options):
        return self.answer(await player.slash(channel or self.channel, name, **options))

    async def stats(self, asker, channel=None, **options):
        """With the accuracy in it, which the first time follows in a message of its own."""
        result = await asker.slash(channel or self.channel, "stats", **options)
        return (
            await self.slash(asker, "stats", channel, **options) if result.followups else self.answer(result)
        )

    async def tap(self, player, message, label):
        if "All options" in message.labels and not message.offers(label):
            await self.use(player, message, message.id_of("All options"))
        return await self.use(player, message, message.id_of(label))

    async def use(self, player, message, button_id):
        """Tap the button, or choose the menu option, that has this id."""
        for menu in message.parts(SELECT):
            if any(option["value"] == button_id for option in menu["options"]):
                return self.answer(await player.select(message, [button_id], custom_id=menu["custom_id"]))
        return self.answer(await player.click(message, custom_id=button_id))

    def send_tap(self, player, message, button_id, values=None, channel=None):
        """Deliver any id, as a stale or forged client would, without waiting: taps can then overlap."""
        data = {"custom_id": button_id, "component_type": BUTTON}
        if values is not None:
            data |= {"component_type": SELECT, "values": values}
        source = simcord.backend.serializers.message_payload(self.env.backend, message._message)
        return self._send(player, 3, data, channel, message=dict(source))

    def send_command(self, player, name, subcommand=None, channel=None):
        options = [{"name": subcommand, "type": 1, "options": []}] if subcommand else []
        return self._send(player, 2, {"id": "1", "name": name, "type": 1, "options": options}, channel)

    def _send(self, player, kind, data, channel, **extra):
        channel = channel or self.channel
        record, payload = simcord.interactions.base_payload(
            self.env.backend,
            type=kind,
            channel_id=channel.id,
            guild_id=channel.guild and channel.guild.id,
            user_id=player.id,
            data=data,
        )
        if "message" in extra:
            record.source_message_id = int(extra["message"]["id"])
        self.env.backend.emit("INTERACTION_CREATE", payload | extra)
        return simcord.InteractionResult(self.env, record)

    async def forge(self, player, message, button_id, **how):
        result = self.send_tap(player, message, button_id, **how)
        await self.env.settle()
        return self.answer(result)

    async def start(self, *players, game="nimmt", channel=None, minutes=None, **options):
        lobby = await self.slash(players[0], game, channel, **options)
        if lobby.ids("open"):
            lobby = await self.use(players[0], lobby, lobby.ids("open")[0])
        if minutes:
            # The lobby offers only a few lengths, but a stored game may have any.
            async with self.change(self.live(channel)) as change:
                change.table.options = {**change.table.options, "ending": "timed", "minutes": minutes}
        for player in players[1:]:
            await self.tap(player, lobby, "Join")
        await self.use(players[0], lobby, lobby.ids("start")[0])
        return self.table(channel)

    async def move(self, player, channel=None, hand=None):
        """Make some move from the hand, if the game waits for this player."""
        live, hand = self.live(channel), hand or self.hand(player, channel)
        seat = live and live.table.seat_of(player.id)
        if not live or not any(ask.seat == seat and ask.awaited for ask in live.asks):
            return False
        await self.use(player, hand, self.rng.choice(hand.ids("move") or hand.ids("step")))
        return True

    async def lull(self):
        """Long enough for the table to update its list of who is awaited."""
        await self.env.advance_time(10)

    async def story(self, player, channel=None):
        """The text behind Story. The message is then dropped, so that `hand` finds the hand."""
        page = await self.tap(player, self.table(channel), "Story")
        text = page.text
        del self.env.backend.messages[(channel or self.channel).id][page.id]
        return text

    async def play_until(self, done, *players, channel=None):
        while not done():
            moved = False
            for player in players:
                moved = (not done() and await self.move(player, channel)) or moved
            assert moved, f"the game is stuck:\n{self.table(channel).text}"

    async def finish(self, *players, channel=None):
        await self.play_until(lambda: self.live(channel) is None, *players, channel=channel)
        return self.table(channel)

    async def hurry(self, *players, channel=None, taps=12):
        """Like `finish`, but only the first and the last moves are tapped."""
        live, turns = self.live(channel), iter(range(taps))
        await self.play_until(
            lambda: next(turns, None) is None or not live.table.is_open, *players, channel=channel
        )
        async with self.change(live) as change:
            while getattr(change.state, "deck", ())[2:] and not change.game.outcome(change.state):
                ask = next(ask for ask in change.asks if ask.awaited)
                by = None if change.table.seats[ask.seat].is_person else "computer"
                change.play(
                    ask.seat, change.game.default(change.game.view(change.state, ask.seat), ask, self.rng), by
                )
        await self.env.settle()
        return await self.finish(*players, channel=channel)

    async def play_game(self, *players, **options):
        await self.start(*players, **(options or {"rounds": 1}))
        return await self.finish(*players)

    async def restart(self, down_for=0):
        """A crash: the old bot gets no chance to save or say anything."""
        old = self.env.bot
        await self.env.settle()
        # SimCord launches no shards, so the bot's heartbeat does not run. A test may have closed the store.
        with suppress(StoreError, ValueError):
            await old.services.store.notes.beat(Heartbeat(self.env.now().timestamp(), True))
        self.env.backend.advance_clock(down_for)
        old.services.tasks.stopping = True
        await old.get_cog("HostNotices").cog_unload()
        await self.env.restart_bot(self.make_bot())
        await old.services.store.close()

    @asynccontextmanager
    async def change(self, live=None):
        """What the change sets off must run on the same clock as the bot."""
        with self.env._bot_scope():
            async with (live or self.live()).change() as change:
                yield change
                change.table.changed_at = 0

    async def deny(self, target_id, channel=None, **permissions):
        """Takes permissions from a member or from @everyone in the channel. With none, it gives all back."""
        denied, is_member = discord.Permissions(**permissions).value, target_id != self.guild.id
        self.env.backend.set_overwrite(
            (channel or self.channel).id, Overwrite(target_id, int(is_member), 0, denied)
        )
        await self.env.settle()

    async def time_out(self, player, is_on=True):
        until = (self.env.now() + timedelta(days=27)).isoformat() if is_on else None
        self.env.backend.edit_member(self.guild.id, player.id, {"timed_out_until": until})
        await self.env.settle()

    async def forget(self, player, channel=None):
        await self.tap(player, await self.slash(player, "forget-me", channel), "Confirm")

    def calls_to(self, player):
        """Every ping that has ever gone out to them."""
        posts = [each.json for each in self.env.http_requests if each.method == "POST" and each.json]
        return [
            each["content"]
            for each in posts
            if player.id in map(int, (each.get("allowed_mentions") or {}).get("users", ()))
        ]

    def pings(self, player, channel=None):
        return [each for each in self.public(channel) if f"<@{player.id}>" in each.text]

    async def reopen_hands(self, *players):
        for player in players:
            await self.slash(player, "hand")

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as database, database:
            return database.execute(query, values).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.path)) as database:
            # The host is told of a request that fails.
            return "\n".join(line for line in database.iterdump() if 'INTO "host"' not in line)

    def log(self):
        rows = self.sql("SELECT entries FROM log ORDER BY table_id, position")
        return [entry for (entries,) in rows for entry in json.loads(entries)]

    async def arrange(self, *players, **fields):
        """Put the stored game into a chosen position, which these players have moved in, and come back."""
        [(document,)] = self.sql("SELECT document FROM tables")
        table = json.loads(document)
        table["play"]["state"] |= fields
        for seat in table["seats"]:
            seat["has_moved"] = seat.get("has_moved") or seat.get("user_id") in [each.id for each in players]
        self.sql("UPDATE tables SET document = ?", json.dumps(table))
        await self.restart()
        await self.reopen_hands(*players)


async def refused(world, action, why):
    """The action gets a private answer that says why, and nothing stored changes."""
    before = world.dump()
    answer = await action
    assert answer.ephemeral
    assert why in answer.text
    assert world.dump() == before


async def play_privately(world, player, hand, choose=None):
    """To the end, from a hand that is the whole table."""
    while moves := hand.ids("move"):
        await world.use(player, hand, (choose or world.rng.choice)(moves))
    assert "Final standings" in hand.text
    return hand
