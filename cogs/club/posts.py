"""What the club's channel gets: the daily deal each morning, and the winners of a week or a season."""

from cogs.core.screens.components import Screen, framed
from cogs.deals.boards import DAY_SECONDS, board_lines, date_of, play_button
from cogs.scores.leaderboard import ladder_lines
from cogs.tables.directory import TableDirectory
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from data.ladders import Ladder
from data.ratings import UNRATED

_BOARD_SIZE = 5
_WINNERS = 3


async def morning(
    tables: TableDirectory, guild_id: int, words: Words, now: float, is_first: bool
) -> Screen | None:
    """The morning's post of the daily deal, or None after a day on which nobody played."""
    store, day = tables.services.store, int(now // DAY_SECONDS)
    boards = {
        "club-yesterday": await store.dailies.board(guild_id, day - 1),
        # West of Greenwich, last night's players have played this deal already.
        "club-so-far": await store.dailies.board(guild_id, day),
    }
    is_alive = any(boards.values()) or await store.history.has_games_since(guild_id, now - DAY_SECONDS)
    if not (is_first or is_alive):
        return None
    return framed(
        lines(words("daily-board", date=date_of(words, day)), words("club-morning")),
        *(lines(words(title), *board_lines(board, _BOARD_SIZE)) for title, board in boards.items() if board),
        play_button(words),
    )


async def winners(
    tables: TableDirectory, words: Words, guild_id: int, title: str, season: int, period: str
) -> Screen | None:
    """The best players of a week or a season, or None if no rated game between people was played."""
    told = []
    for name, ui in tables.games.items():
        ladder = Ladder(guild_id, name, season, period)
        best = await tables.services.store.standings.page(ladder, 0, 2 * _WINNERS)
        if rated := [each for each in best if each.rating != UNRATED and each.place <= _WINNERS]:
            told.append(lines(f"**{words(f'{name}-name')}**", *ladder_lines(words, ui, rated)))
    return framed(title, *told) if told else None
