"""Time and size of every picture in seeded games, beside the same pixels encoded as a plain RGB PNG."""

import io
from collections.abc import Iterator
from random import Random
from time import process_time

from PIL import Image

from benchmarks.reporting import percentile, progress
from cogs.core.screens.pictures import Picture
from cogs.registry import GAMES
from cogs.scores.replays import told_steps
from cogs.tables.game_ui import AnyGameUI
from cogs.text.catalogue import Words
from games import engine
from games.chance import RandomChance
from games.engine import Options
from games.records import Record

_TABLES: list[tuple[str, int, Options]] = [
    ("nimmt", 5, {}),
    ("nimmt", 10, {"variant": "logic+professional"}),
    ("aerger", 4, {}),
    ("aerger", 6, {}),
]
# The first games fill the cache of tiles, as the first minutes of a real run do.
_WARM_UP, _GAMES = 3, 3


def _pictures(ui: AnyGameUI, players: int, options: Options, seed: int) -> Iterator[Picture]:
    game, rng = ui.game, Random(seed)
    step = engine.start(game, players, options, RandomChance(rng))
    while awaited := [ask for ask in game.asks(step.state) if ask.awaited]:
        ask = awaited[0]
        engine.advance(game, step, ask.seat, game.default(game.view(step.state, ask.seat), ask, rng))
    record = Record(game, game.options(options, players), [""] * players, step.entries)
    for told in told_steps(ui, record, Words()):
        # As at a table, where the board has marks for the moves on offer.
        yield ui.position(told.scene._replace(awaited=(0,), has_picture=True)).picture


def _as_rgb(png: bytes) -> tuple[float, int]:
    image, file = Image.open(io.BytesIO(png)).convert("RGB"), io.BytesIO()
    began = process_time()
    image.save(file, "PNG")
    return process_time() - began, file.tell()


def main() -> None:
    games = {ui.game.name: ui for ui in GAMES}
    for name, players, options in _TABLES:
        label = " ".join((name, f"{players} seats", *map(str, options.values())))
        drawn = []
        for seed in progress(range(_WARM_UP + _GAMES), _WARM_UP + _GAMES, label):
            for picture in _pictures(games[name], players, options, seed):
                began = process_time()
                png = picture.draw(picture.subject)
                if seed >= _WARM_UP:
                    drawn.append((process_time() - began, png))
        times = [1000 * seconds for seconds, _ in drawn]
        plain_seconds, plain_sizes = zip(*(_as_rgb(png) for _, png in drawn[::20]), strict=True)
        print(
            f"{label}: {len(drawn)} pictures, median {percentile(times, 0.5):.1f} ms, "
            f"p99 {percentile(times, 0.99):.1f} ms, "
            f"at most {max(len(png) for _, png in drawn) / 1000:.0f} kB; "
            f"as RGB, encoding alone {1000 * percentile(plain_seconds, 0.5):.1f} ms "
            f"and at most {max(plain_sizes) / 1000:.0f} kB",
            flush=True,
        )


if __name__ == "__main__":
    main()
