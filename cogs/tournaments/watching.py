"""Watch: anybody can follow any table of a tournament, in a message that only they see."""

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import MAX_OPTIONS, RED, Button, Menu, MenuOption
from cogs.core.screens.controls import button_id, pager
from cogs.tables.commands import ask_to_call_off
from cogs.tables.directory import person_behind
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.messages.shown_table import ShownTable
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import countdown, lines
from cogs.tournaments import screens
from cogs.tournaments.directory import TournamentFeature
from cogs.tournaments.live_tournament import LiveTournament

_SLOWEST = 5


class Watching(TournamentFeature):
    @route("tournament-watch", int, int)
    async def _choose(self, reply: Reply, tournament_id: int, page: int) -> None:
        running, words = self._look_away(reply, tournament_id), reply.words
        at_play = _at_play(running)
        if not at_play:
            raise Refusal("tournament-nothing-to-watch")
        if len(at_play) == 1:
            await self._watch(reply, tournament_id, at_play[0].table.id)
            return
        page = min(page, (len(at_play) - 1) // MAX_OPTIONS)
        at_play.sort(key=lambda live: live.game.turn_number(live.state))
        options = [
            MenuOption(
                words("tournament-table", number=screens.table_number(running.tournament, live.table.id)),
                button_id("watch", tournament_id, live.table.id),
                ", ".join(names.labels(words, live.table.seats)),
            )
            for live in at_play[page * MAX_OPTIONS :][:MAX_OPTIONS]
        ]
        has_more = (page + 1) * MAX_OPTIONS < len(at_play)
        slowest = [_progress(running, each, words) for each in at_play[:_SLOWEST]]
        await reply.show(
            lines(words("tournament-watch-which"), *slowest),
            Menu(words("tournament-watch-choose"), options),
            *pager(words, page, has_more, lambda to: button_id("tournament-watch", tournament_id, to)),
        )

    @route("watch", int, int)
    async def _watch(self, reply: Reply, tournament_id: int, table_id: int) -> None:
        running, words = self._look_away(reply, tournament_id), reply.words
        live = next((each for each in _at_play(running) if each.table.id == table_id), None)
        others = button_id("tournament-watch", tournament_id, 0)
        if live is None:
            raise Refusal("table-over").offering("button-watch", others)
        buttons = [Button(words("button-other-tables"), others)] if len(_at_play(running)) > 1 else []
        # Without a thread, /table end could not tell which table is meant.
        if person_behind(reply).is_moderator and not live.table.has_seated(reply.user_id):
            call_off = button_id("call-off", tournament_id, table_id)
            buttons.append(Button(words("button-call-off"), call_off, RED))
        await live.watch(reply, buttons)

    @route("call-off", int, int)
    async def _ask_to_call_off(self, reply: Reply, tournament_id: int, table_id: int) -> None:
        self._look_away(reply, tournament_id)
        await ask_to_call_off(reply, table_id, await self._tables.price_of(reply, table_id))

    def _look_away(self, reply: Reply, tournament_id: int) -> LiveTournament:
        """Stops the updates of any table that the user is watching, which would overwrite the next screen."""
        running = self._tournaments.tapped(reply, tournament_id)
        for live in running.live_tables:
            live.stop_showing_to(reply.user_id)
        return running


def _at_play(running: LiveTournament) -> list[ShownTable]:
    tables = (running.tables.find(each.table_id) for each in running.tournament.tables_at_play)
    return [live for live in tables if live and live.table.is_open]


def _progress(running: LiveTournament, live: LiveTable, words: Words) -> str:
    table, labels = live.table, names.labels(words, live.table.seats)
    awaited = [names.escaped(labels[seat]) for seat in live.awaited_people]
    return words(
        "tournament-progress",
        number=screens.table_number(running.tournament, table.id),
        turn=live.game.turn_number(live.state),
        state="paused" if table.phase == "paused" else "waiting" if awaited else "computers",
        names=words.listed(awaited),
        due=countdown(table.clock.deadline or 0),
    )
