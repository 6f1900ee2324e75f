"""Point discord.py at the stand-in, then run the bot as `bot.py` does: `launch PORT [CONTENT]`."""

import gc
import signal
import sys

import discord
import yarl
from discord.gateway import DiscordWebSocket


def _count_tables(*_: object) -> None:
    print(sum(type(each).__module__ == "cogs.tables.session" for each in gc.get_objects()), flush=True)


def main() -> None:
    port, *content = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{int(port)}/gateway")
    signal.signal(signal.SIGUSR1, lambda *_: print(sys.getallocatedblocks(), flush=True))
    signal.signal(signal.SIGUSR2, _count_tables)
    del sys.argv[1:]
    if content:
        from benchmarks.harness import bare

        bare.run(*content)
    else:
        import bot

        bot._main()


if __name__ == "__main__":
    main()
