"""The same seeded game is played twice. Only Ann's hidden cards differ, and nobody else may notice."""

import asyncio
import shutil
from collections import Counter
from random import Random

import pytest

from cogs.core.answers.buttons import move_code
from cogs.tables.flow.live_table import LiveTable
from data import documents
from games.aerger.counters import READY
from tests.support.seeding import seed_the_bot
from tests.support.tournaments import begin, refuse_threads, tables
from tests.support.world import BUTTON

# Cards that reach another player's hand are no longer hidden from them.
DECK = {
    "denkste": 4,
    "aetsch": 3,
    "karate": 4,
    "bombe": 4,
    "siebenmeilenstiefel": 12,
    "marathon": 6,
    "trio": 6,
}


class Twin:
    def __init__(self, world, seed, secret):
        self.world, self.rng, self.secret = world, Random(seed), Random(f"{seed} {secret}")
        self.has_counters = secret == 0
        self.players = [world.ann, world.bob, world.cy]

    async def open(self, where, switches, **options):
        world = self.world
        await world.services.store.settings.change_server(world.guild.id, house={"aerger": {"deck": DECK}})
        if where == "tournament":
            refuse_threads(world)
            await world.tap(world.mod, await begin(world, self.players, timer=120, **options), "Watch")
            [self.live] = tables(world)
        else:
            await world.start(*self.players, timer=120, computers=1, **options)
            self.live = world.live()
        self.seat = self.live.table.seat_of(world.ann.id)
        self.hands = {player: await world.slash(player, "hand") for player in self.players}
        for switch in switches:
            await world.forge(world.ann, self.hands[world.ann], f"hn:{switch.format(self.live.table.id)}")

    def seen(self):
        """Every message but Ann's own, and how often it has been edited."""
        world = self.world
        own = {message.id for message in world.private(world.ann)}
        edits = Counter(request.path.rpartition("/")[2] for request in world.env.http_requests)
        return [
            (each.text, each.parts(BUTTON), each.options, each.alt, hash(each.picture), edits[str(each.id)])
            for each in world.messages()
            if each.id not in own
        ]

    def swap(self):
        state, seat = self.live.state, self.seat
        size = len(state.hands[seat])
        if self.live.game.name == "aerger":
            state.hands[seat] = self.secret.choices(READY if self.has_counters else ["bombe", "trio"], k=size)
        elif not state.picks[seat] and not state.unplaced:
            # The card that she is going to reveal is the same in both games.
            others = {card for at, hand in enumerate(state.hands) for card in hand if at != seat}
            free = sorted(set(range(1, 105)) - others - self.live.game.view(state, None).seen)
            self.shown = free.pop(self.rng.randrange(len(free)))
            state.hands[seat] = sorted([self.shown, *self.secret.sample(free, size - 1)])
        self.live.asks = self.live.game.asks(state)

    async def move(self, player, move):
        table = self.live.table
        await self.world.forge(
            player, self.hands[player], f"hn:move:{table.id}:{table.clock.ask_id}:{move_code(move)}"
        )

    async def step(self):
        world, live = self.world, self.live
        asked = {ask.seat: ask for ask in live.asks if ask.awaited}
        if (ask := asked.get(self.seat)) and ask.kind == "play":
            await self.move(world.ann, self.secret.choice(ask.moves))
            await self.move(world.ann, {"play": self.shown})
        elif ask:
            await self.move(world.ann, self.rng.choice([move for move in ask.moves if "card" not in move]))
        elif self.rng.random() < 0.05:
            await world.env.advance_time(self.rng.choice([70, 125]))
        else:
            ask = asked[self.rng.choice(sorted(asked))]
            [player] = [each for each in self.players if live.table.seat_of(each.id) == ask.seat]
            await self.move(player, self.rng.choice(ask.moves))

    async def play(self, steps):
        """What the others saw after each step, until Ann played a card or the round ended."""
        seen = []
        while len(seen) < steps and self.live.table.phase == "playing":
            if self.live.game.name == "nimmt" and len(self.live.state.hands[self.seat]) < 3:
                break
            self.swap()
            await self.step()
            if any(entry.get("seat") == self.seat and "card" in entry for entry in self.world.log()):
                break
            seen.append(self.seen())
        return seen


async def think_until_all_is_shown(live, *question, think=LiveTable.choose):
    """Else the machine's load would decide whether a computer's move shares an edit with the one before."""
    while others := live.services.tasks._others():
        await asyncio.wait(others)
    return await think(live, *question)


ASK_ME, AUTO_ROLL = "auto-pass:{}:0", "auto-chores:{}:1"
KEEP_BACK = [f"keep-back:{{}}:{card}:1" for card in READY]


@pytest.mark.parametrize(
    ("seed", "where", "switches", "options"),
    [
        (1, "channel", [], {"game": "aerger"}),
        (2, "tournament", [], {"game": "aerger"}),
        (3, "channel", [*KEEP_BACK, AUTO_ROLL], {"game": "aerger"}),
        (4, "tournament", [ASK_ME, AUTO_ROLL], {"game": "aerger"}),
        (5, "channel", [], {"game": "aerger", "counters": "secret", "teams": "four"}),
        (6, "channel", [], {"variant": "flip"}),
        (7, "tournament", [], {}),
    ],
)
async def test_nothing_that_others_observe_depends_on_a_players_hidden_cards(
    open_world, folder, monkeypatch, seed, where, switches, options
):
    monkeypatch.setattr(LiveTable, "choose", think_until_all_is_shown)
    # A tap that waited for the computers would wait for itself.
    monkeypatch.setattr(LiveTable, "computers_done", lambda live: asyncio.sleep(0))
    games = []
    for secret in range(2):
        seed_the_bot(monkeypatch.setattr, seed)
        monkeypatch.setattr(documents, "secrets", Random(seed))
        monkeypatch.setattr(documents.secrets, "randbits", documents.secrets.getrandbits, raising=False)
        async with open_world() as world:
            twin = Twin(world, seed, secret)
            await twin.open(where, switches, **options)
            games.append(await twin.play(45))
            has_been_asked = any(
                entry.get("seat") == twin.seat and entry.keys() & {"pass", "play"} for entry in world.log()
            )
        shutil.rmtree(folder / "data")
        assert has_been_asked and len(games[-1]) >= 8
    for step, (one, other) in enumerate(zip(*games, strict=False)):
        for ours, theirs in zip(one, other, strict=True):
            assert ours == theirs, f"step {step}"
