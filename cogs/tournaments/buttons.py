"""What the buttons on a tournament's message do."""

from typing import cast

from discord.ext import commands

from cogs.core.buttons import button_id
from cogs.core.components import RED, Button, countdown, framed, lines, rows
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.tables.directory import person_behind
from cogs.tables.game_ui import AnyGameUI, Setting
from cogs.tables.lobby_options import chosen_from, menus, timer_setting
from cogs.text.catalogue import Words
from cogs.tournaments import flow, screens
from cogs.tournaments.directory import TournamentDirectory
from cogs.tournaments.steward import Steward
from data.tournament import Tournament


class TournamentButtons(commands.Cog):
    def __init__(self, tournaments: TournamentDirectory) -> None:
        self._tournaments = tournaments
        self._tables = tournaments.tables
        router = tournaments.services.router
        router.add("tournament-join", self._join, int)
        router.add("tournament-leave", self._leave, int)
        router.add("tournament-start", self._start, int)
        router.add("tournament-table", self._my_table, int)
        router.add("tournament-options", self._options, int)
        router.add("tournament-option", self._options, int, str, int)

    async def _join(self, reply: Reply, tournament_id: int) -> None:
        steward = self._tournaments.tapped(reply, tournament_id)
        async with steward.running.change() as tournament:
            flow.join(tournament, person_behind(reply), steward.running.is_dropping_out(reply.user_id))
        await _answer(steward, reply, "tournament-joined-late" if tournament.rounds else None)

    async def _leave(self, reply: Reply, tournament_id: int) -> None:
        steward, words = self._tournaments.tapped(reply, tournament_id), reply.words
        live = steward.running.table_of(reply.user_id)
        is_seated = live is not None and live.table.seat_of(reply.user_id) is not None
        async with steward.running.change() as tournament:
            if not is_seated or tournament.entrants[tournament.number_of(reply.user_id) or 0].is_in:
                flow.leave(tournament, reply.user_id)
        if live and is_seated:
            leave = Button(words("button-confirm-leave-table"), button_id("leave-game", live.table.id), RED)
            stay = screens.button(tournament, words, "table")._replace(label=words("button-play-on"))
            await reply.private(framed(words("tournament-leave-table"), *rows([stay, leave], 1)))
        else:
            await _answer(steward, reply, "tournament-left" if tournament.rounds else None)

    async def _start(self, reply: Reply, tournament_id: int) -> None:
        steward = self._tournaments.tapped(reply, tournament_id)
        async with steward.running.change() as tournament:
            _require_signup(tournament, reply)
            flow.start(tournament, steward.running.ui, steward.running.house)
        await _answer(steward, reply, None)

    async def _my_table(self, reply: Reply, tournament_id: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id).running
        tournament = running.tournament if running.table_of(reply.user_id) else await running.settled()
        live = running.table_of(reply.user_id)
        if live is None or live.table.seat_of(reply.user_id) is None:
            raise _no_table(tournament, reply.user_id, has_left=live is not None)
        display = self._tables.tapped(reply, live.table.id)
        if live.table.kind.has_message and live.table.channel_id != reply.channel_id:
            hand = Button(reply.words("button-hand"), button_id("hand", live.table.id))
            await reply.private(
                framed(reply.words("table-posted", link=f"<#{live.table.channel_id}>"), *rows([hand]))
            )
        else:
            await display.open_hand(reply)

    async def _options(
        self, reply: Reply, tournament_id: int, name: str | None = None, choice: int = 0
    ) -> None:
        """After making the choice, if one is named."""
        running, words = self._tournaments.tapped(reply, tournament_id).running, reply.words
        async with running.change() as tournament:
            _require_signup(tournament, reply)
            if name is not None:
                self._choose(
                    tournament, name, chosen_from(self._settings(running.ui, words), name, choice)[name]
                )
        ui = running.ui
        current = {
            "game": tournament.game,
            "games": tournament.games,
            "length": tournament.length or ui.pace.usual_length,
            "seats": tournament.seats or ui.usual_seats,
            "timer": tournament.timer,
        }
        choices = menus(self._settings(ui, words), current, "tournament-option", tournament.id, words)
        terms = screens.terms(tournament, ui, running.house, words)
        await reply.show(framed(lines(words("options-title"), terms), *choices))

    def _choose(self, tournament: Tournament, name: str, value: object) -> None:
        if name != "game":
            setattr(tournament, name, value)
        elif value != tournament.game:
            tournament.game, tournament.length = cast(str, value), None
            if tournament.seats not in self._tables.games[tournament.game].game.seats:
                tournament.seats = None

    def _settings(self, ui: AnyGameUI, words: Words) -> list[Setting]:
        numbers = range(1, flow.MOST_GAMES + 1)
        settings = [
            Setting("game", [(words(f"{name}-name"), {"game": name}) for name in self._tables.games]),
            Setting("games", [(words("tournament-games", games=each), {"games": each}) for each in numbers]),
            Setting(
                "length",
                [
                    (words("tournament-length", length=ui.pace.name_of(words, each)), {"length": each})
                    for each in ui.pace.lengths
                ],
            ),
            Setting(
                "seats",
                [(words("tournament-tables-of", seats=each), {"seats": each}) for each in ui.game.seats],
            ),
            timer_setting(words),
        ]
        return [setting for setting in settings if setting.choices]


def _require_signup(tournament: Tournament, reply: Reply) -> None:
    flow.require_authority(tournament, person_behind(reply))
    if tournament.phase != "signup":
        raise Refusal("tournament-started")


def _no_table(tournament: Tournament, user_id: int, has_left: bool) -> Refusal:
    number = tournament.number_of(user_id)
    entrant = None if number is None else tournament.entrants[number]
    if not tournament.is_open:
        return Refusal("tournament-over")
    if len(tournament.rounds) == tournament.games or (entrant and entrant.is_kicked):
        refusal = Refusal("tournament-no-more-tables")
    elif entrant and entrant.is_in and (not has_left or entrant.joined_for > len(tournament.rounds)):
        due = tournament.starts_at
        refusal = Refusal("tournament-next", due=countdown(due)) if due else Refusal("tournament-no-table")
    else:
        refusal = Refusal("tournament-not-in").offering(
            "button-join", button_id("tournament-join", tournament.id)
        )
    if tournament.tables_at_play:
        refusal.offering("button-watch", button_id("tournament-watch", tournament.id, 0))
    return refusal


async def _answer(steward: Steward, reply: Reply, note: str | None) -> None:
    message = reply.interaction.message
    if note or not message or message.id != steward.message.message_id:
        await reply.say(note or "tournament-here", link=steward.running.tournament.link)
    else:
        await steward.message.answer(reply)
