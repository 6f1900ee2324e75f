"""What the buttons on a tournament's message do."""

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import RED, Button, rows
from cogs.core.screens.controls import button_id
from cogs.tables.directory import person_behind
from cogs.text.lines import countdown, full_date
from cogs.tournaments import flow, schedule, screens, stakes
from cogs.tournaments.directory import TournamentFeature
from cogs.tournaments.shown_tournament import ShownTournament
from data.tournament import Tournament


class TournamentButtons(TournamentFeature):
    @route("tournament-join", int)
    async def _join(self, reply: Reply, tournament_id: int) -> None:
        steward = self._tournaments.to_join(reply, tournament_id)
        async with steward.change() as tournament:
            flow.join(tournament, person_behind(reply), clock.now(), steward.is_dropping_out(reply.user_id))
        note = flow.joined_note(tournament, reply.user_id)
        pinged_at = tournament.reminds_at or tournament.starts_at
        if self._services.gate.objection("notice", reply.user_id, at=pinged_at):
            note = note if note == "tournament-joined-last" else "tournament-joined-unpinged"
        is_on_the_message = note in ("tournament-joined", "tournament-joined-check-in")
        await _answer(steward, reply, None if is_on_the_message and reply.is_on_a_screen_for_all else note)

    @route("tournament-leave", int)
    async def _leave(self, reply: Reply, tournament_id: int) -> None:
        steward, words = self._tournaments.tapped(reply, tournament_id), reply.words
        live = steward.table_of(reply.user_id)
        is_seated = live is not None and live.table.seat_of(reply.user_id) is not None
        series = steward.series
        is_regular = series is not None and series.has_regular(reply.user_id)
        async with steward.change() as tournament:
            if not is_seated or tournament.entrants[tournament.number_of(reply.user_id) or 0].is_in:
                flow.leave(tournament, reply.user_id, is_regular)
        if live and is_seated:
            leave = Button(words("button-confirm-leave-table"), button_id("leave-game", live.table.id), RED)
            stay = screens.button(tournament, words, "table")._replace(label=words("button-play-on"))
            await reply.private(words("tournament-leave-table"), *rows([stay, leave], 1))
        elif is_regular and not tournament.games:
            await reply.private(words("series-excused"), screens.stop_coming_button(tournament, words))
        else:
            note = None if reply.is_on_a_screen_for_all else "tournament-signed-off"
            await _answer(steward, reply, "tournament-left" if tournament.games else note)

    @route("tournament-start", int)
    @route("tournament-start-early", int, int)
    async def _start(self, reply: Reply, tournament_id: int, is_confirmed: int = 0) -> None:
        steward = self._tournaments.tapped(reply, tournament_id)
        async with steward.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            self._tables.check_load()
            is_early = not tournament.has_reminded
            if is_early and tournament.local_start and tournament.starts_at and not is_confirmed:
                refusal = Refusal("tournament-start-early", when=full_date(tournament.starts_at))
                raise refusal.offering(
                    "button-start-now", button_id("tournament-start-early", tournament_id, 1)
                )
            if is_early and await stakes.has_rivals_outside(self._store, tournament, reply.user_id):
                await stakes.step_in(self._store, tournament, reply, "time")
            has_a_stake = bool(await stakes.price_of(self._store, tournament, reply))
            flow.ask_to_start(tournament, person_behind(reply), clock.now(), has_a_stake)
            steward.go_on(tournament)
        await _answer(steward, reply, None)

    @route("tournament-ready", int)
    async def _ready(self, reply: Reply, tournament_id: int) -> None:
        steward = self._tournaments.to_join(reply, tournament_id)
        async with steward.change() as tournament:
            flow.confirm(tournament, person_behind(reply), clock.now())
            games, is_asked = len(tournament.games), tournament.asking
            steward.go_on(tournament)
        if len(tournament.games) > games:
            table = screens.button(tournament, reply.words, "table")
            await reply.private(reply.words("tournament-ready-started"), table)
        else:
            await reply.say("tournament-ready" if is_asked else "tournament-ready-unasked")

    @route("tournament-check-in", int)
    async def _check_in(self, reply: Reply, tournament_id: int) -> None:
        """Checks the user in. After the start, it joins them as a latecomer."""
        steward = self._tournaments.to_join(reply, tournament_id)
        async with steward.change() as tournament:
            flow.join(tournament, person_behind(reply), clock.now())
        await reply.say("tournament-joined-late" if tournament.games else "tournament-checked-in")

    @route("tournament-next", int, int)
    async def _start_next(self, reply: Reply, tournament_id: int, number: int) -> None:
        """The button names its game, so that a double tap starts only one."""
        steward = self._tournaments.tapped(reply, tournament_id)
        async with steward.change() as tournament:
            flow.require_authority(tournament, self._actor(reply))
            if number != len(tournament.games) + 1:
                raise Refusal("tournament-cannot-go-on")
            flow.ask_to_start(tournament, person_behind(reply), clock.now())
            steward.go_on(tournament)
        await _answer(steward, reply, None)

    @route("tournament-pause", int, int)
    async def _pause(self, reply: Reply, tournament_id: int, on: int) -> None:
        steward = self._tournaments.tapped(reply, tournament_id)
        async with steward.change() as tournament:
            flow.require_authority(tournament, self._actor(reply))
            flow.set_pause(tournament, bool(on) and tournament.phase == "running", clock.now())
            schedule.note_seen(tournament, reply.user_id, clock.now())
        await _answer(steward, reply, None)

    @route("tournament-table", int)
    async def _my_table(self, reply: Reply, tournament_id: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id)
        tournament = running.tournament if running.table_of(reply.user_id) else await running.settled()
        live = running.table_of(reply.user_id)
        if live is None or live.table.seat_of(reply.user_id) is None:
            raise _no_table(tournament, reply.user_id, has_left=live is not None)
        display = self._tables.tapped(reply, live.table.id)
        if live.table.kind.has_message and live.table.channel_id != reply.channel_id:
            hand = Button(reply.words("button-hand"), button_id("hand", live.table.id))
            await reply.private(reply.words("table-posted", link=f"<#{live.table.channel_id}>"), hand)
        else:
            await display.open_hand(reply)


def _no_table(tournament: Tournament, user_id: int, has_left: bool) -> Refusal:
    number = tournament.number_of(user_id)
    entrant = None if number is None else tournament.entrants[number]
    if not tournament.is_open:
        return Refusal("tournament-over")
    if len(tournament.games) == tournament.terms.games or (entrant and entrant.is_kicked):
        refusal = Refusal("tournament-no-more-tables")
    elif entrant and entrant.is_in and (not has_left or entrant.joined_for > len(tournament.games)):
        due = None if tournament.is_paused else tournament.starts_at
        refusal = Refusal("tournament-next", due=countdown(due)) if due else Refusal("tournament-no-table")
    else:
        refusal = Refusal("tournament-not-in")
        refusal.offering("button-join", button_id("tournament-join", tournament.id))
    if tournament.tables_at_play:
        refusal.offering("button-watch", button_id("tournament-watch", tournament.id, 0))
    return refusal


async def _answer(steward: ShownTournament, reply: Reply, note: str | None) -> None:
    message = reply.interaction.message
    if note or not message or message.id != steward.message.message_id:
        await reply.say(note or "tournament-here", link=steward.tournament.link)
    else:
        await steward.message.answer(reply)
