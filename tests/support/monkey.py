"""Several people tap anything, old buttons too, across restarts and jumps of the clock."""

from collections import Counter
from random import Random

from data.stores.settings import Preferences
from tests.support import scenes
from tests.support.clubs import set_up
from tests.support.world import BUTTON, walk

COMMANDS = [
    ("nimmt", {"rounds": 1, "computers": 1}),
    ("nimmt", {"rounds": 1, "variant": "logic", "timer": 15}),
    ("aerger", {"ending": "timed", "computers": 1}),
    ("nimmt", {"rounds": 1, "computers": 1, "level": "easy", "private": True}),
    ("tournament open", {"games": 2, "timer": 15, "starts_in": 1, "seats": 2}),
    *((name, {}) for name in ("tournament end", "daily", "challenge", "games", "club", "nimmt")),
    ("aerger", {"teams": "three", "computers": 2, "ending": "deck", "timer": 3600}),
    *(
        (name, {})
        for name in ("hand", "hand", "table show", "table leave", "table end", "leaderboard", "stats")
    ),
    *((name, {}) for name in ("history", "rules", "help", "preferences", "forget-me")),
]
KEPT_MESSAGES = 60
RED = 4
# These put an end to what else a screen offers.
CLOSING = ("leave", "start", "tournament-start", "tournament-leave", "cancel", "keep", "step")


def route_of(button_id):
    return button_id.split(":")[1]


class Monkey:
    def __init__(self, world, as_guests=False):
        self.as_guests = as_guests
        self.world, self.rng = world, Random(12)
        self.people = [world.ann, world.bob, world.cy, world.mod]
        self.channels = [world.channel, world.guild.create_text_channel("other")]
        self.old_buttons = []
        self.hours_off = 0
        self.done = Counter()

    async def settle_in(self):
        if self.as_guests:
            await self.world.lose_the_bot()
        else:
            await set_up(self.world)

    async def step(self):
        rng, world = self.rng, self.world
        player, channel = rng.choice(self.people), rng.choice(self.channels)
        world.services.flood_guard.pardon(player.id)
        [act] = rng.choices(
            [self.play, self.tap, self.tap_old, self.command, self.wait, self.restart], [45, 30, 7, 12, 5, 1]
        )
        await act(player, channel)
        stored = world.env.backend.messages[channel.id]
        for message_id in [each for each in stored if not stored[each].visible_to(0)][:-KEPT_MESSAGES]:
            del stored[message_id]

    async def play(self, player, channel):
        await self.tap(
            player,
            channel,
            (
                "move",
                "join",
                "join-on",
                "start",
                "back",
                "hand",
                "challenge",
                "regular",
                "tournament-join",
                "tournament-check-in",
                "tournament-table",
            ),
        )

    async def tap(self, player, channel, actions=None):
        places = [*channel.threads[-2:], channel]
        seen = [
            (place, each)
            for place in places
            for each in self.world.messages(place)[-14:]
            if each._message.visible_to(player.id)
        ]
        offered = [
            (place, message, each)
            for place, message in seen
            for each in [
                *(part["custom_id"] for part in message.parts(BUTTON)),
                *(option["value"] for option in message.options),
            ]
            if not actions or each.split(":")[1] in actions
        ]
        if offered:
            self.old_buttons = [*self.old_buttons[-300:], (player, *self.rng.choice(offered[-25:]))]
            await self.press(*self.old_buttons[-1])

    async def explore(self, channel):
        """Everybody taps whatever no earlier scene has reached, the red buttons last."""
        reached, tried = set(self.done), set()
        while new := [
            offer
            for offer in self.offers(channel)
            if route_of(offer[-1]) not in reached
            and (offer[1].id, offer[2].id, route_of(offer[-1])) not in tried
        ]:
            _, player, place, message, button_id = min(
                new,
                key=lambda offer: (
                    route_of(offer[-1]) in self.done,
                    offer[0] or route_of(offer[-1]) in CLOSING,
                ),
            )
            tried.add((player.id, place.id, route_of(button_id)))
            self.world.services.flood_guard.pardon(player.id)
            await self.press(player, place, message, button_id)
            # Or the bot's budget of requests would never refill.
            await self.world.env.advance_time(0.2)

    def offers(self, channel):
        """(is red, player, place, message, id) of each button and menu option that somebody can see."""
        for place in (channel, *channel.threads):
            for message in reversed(self.world.messages(place)):
                parts = [part for part in walk(message._message.components) if "options" not in part]
                for player in reversed(self.people) if message._message.components else ():
                    for part in (*parts, *message.options) if message._message.visible_to(player.id) else ():
                        if button_id := part.get("value") or part.get("custom_id"):
                            yield part.get("style") == RED, player, place, message, button_id

    async def tap_old(self, *_):
        if self.old_buttons:
            await self.press(*self.rng.choice(self.old_buttons))

    async def press(self, player, place, message, button_id):
        if message.id in self.world.env.backend.messages.get(place.id, ()):
            result = self.world.send_tap(player, message, button_id, channel=place)
            await self.world.env.settle()
            if result.modal:
                self.done[route_of(result.modal["custom_id"])] += 1
                result = await player.submit_modal(result, {"name": "Night"})
            self.check(self.world.answer(result), route_of(button_id))

    async def command(self, player, channel):
        name, options = self.rng.choice([*COMMANDS, ("table kick", {"player": self.rng.choice(self.people)})])
        player = self.world.mod if name == "club" else player
        self.check(await self.world.slash(player, name, channel, **options), name)

    async def wait(self, *_):
        self.hours_off += self.rng.choice([0] * 8 + [-1, 1])
        await self.world.env.advance_time(self.rng.choice([5, 20, 20, 70, 1000, 90_000]))

    async def restart(self, *_):
        await self.world.restart(down_for=self.rng.choice([0, 30, 4000]))
        if self.as_guests:
            await self.world.lose_the_bot()

    def check(self, answer, what):
        """The world has checked that it was answered, and checks at the end that no error was logged."""
        self.done[what] += 1
        assert answer is None or "went wrong" not in answer.text, what


async def reach_every_button(world, prepare=None):
    """`prepare` is awaited between setting each scene and exploring it. Returns the monkey."""
    monkey = Monkey(world)
    for number, scene in enumerate(scenes.ALL):
        channel = world.guild.create_text_channel(f"scene-{number}")
        await scene(world, channel)
        if prepare:
            await prepare()
        await monkey.explore(channel)
        for player in monkey.people:
            await world.services.store.settings.change_player(player.id, **vars(Preferences()))
    # Hands of earlier releases have this one.
    await monkey.press(world.ann, channel, world.messages(channel)[-1], "hn:rules:nimmt:basics")
    # Only a very long story has this one.
    await monkey.press(world.ann, channel, world.messages(channel)[-1], "hn:story-page:1:1")
    return monkey
