"""A tournament's pings, as they follow from its document and its tables."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf

import discord

from cogs.core.live_document import AnyDocument
from cogs.core.messages.delivery import Call, Delivery, Owed
from cogs.core.messages.posted_message import PostedMessage
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button
from cogs.core.screens.controls import button_id
from cogs.text import names
from cogs.text.lines import countdown, full_date, lines
from cogs.tournaments import schedule, screens
from cogs.tournaments.live_tournament import LiveTournament


class TournamentCalls(Delivery):
    def __init__(self, running: LiveTournament, message: PostedMessage) -> None:
        super().__init__(running, self._wanted)
        self._running = running
        self._message = message

    def _wanted(self) -> Iterator[Call]:
        yield from self._of_a_revision()
        if self._running.tournament.is_open:
            yield from (*self._before_a_game(), *self._to_the_tables(), *self._to_the_dropped())

    def kept_waiting(self) -> list[AnyDocument]:
        return [self._running, *self._running.live_tables]

    async def was_tried(self, item: Owed, refusal: discord.HTTPException | None) -> None:
        if isinstance(refusal, discord.Forbidden) and item.channel_id == self._message.channel_id:
            self._message.note_refusal()

    async def recipients(self, call: Call) -> Sequence[int]:
        """People sign up days ahead, so Discord may have shut them out since."""
        tournament, out = self._running.tournament, {}
        if tournament.phase == "signup":
            out = await self._services.gate.shut_out(
                tournament.guild_id, tournament.channel_id, call.user_ids
            )
        if out:
            async with self._running.change() as tournament:
                for entrant in tournament.entrants:
                    # With a check-in, somebody whose time-out ends before the start can still tap it.
                    access = out.get(entrant.user_id or 0)
                    entrant.is_in &= access is None or (access.can_see and tournament.terms.has_check_in)
        return [each for each in call.user_ids if each not in out]

    def _of_a_revision(self) -> Iterator[Call]:
        tournament, words = self._running.tournament, self._running.words
        if not (revision := schedule.news_of(tournament, clock.now())):
            return
        told = [
            at
            for at, each in enumerate(tournament.entrants)
            if each.user_id != revision.by_id
            and not (each.is_kicked or (each.has_resigned and not each.is_in))
            and (each.seen_at <= revision.at if tournament.is_open else each.is_in)
        ]
        key = f"revised {revision.at}"
        if tournament.is_open:
            what = "evening-time" if tournament.series_id and revision.what == "time" else revision.what
            call = self._call(key, f"tournament-call-new-{what}", told, 1)
            if what == "terms":
                call = call._replace(text=lines(call.text, screens.terms(self._running, words)))
            buttons = [screens.button(tournament, words, action) for action in ("join", "leave")]
            reminder_tells_it = what != "terms" and (tournament.reminds_at or inf) <= revision.due_at
            yield call._replace(buttons=buttons, due_at=inf if reminder_tells_it else revision.due_at)
        else:
            if tournament.no_start == "too-few" and tournament.terms.has_check_in:
                told = [at for at in told if tournament.entrants[at].has_checked_in]
            why = tournament.no_start or "ended"
            message = f"series-call-{why}" if tournament.series_id else "tournament-call-off-for-good"
            yield self._call(key, message, told, 1)._replace(stays=True)

    def _before_a_game(self) -> Iterator[Call]:
        tournament = self._running.tournament
        game = len(tournament.games) + 1
        still_in = [at for at, each in enumerate(tournament.entrants) if each.is_in]
        if tournament.is_put_off and not tournament.has_reminded:
            key = f"moved {tournament.start.announced_at}"
            yield self._call(key, "tournament-call-moved", still_in, game, "ready")
        if (asking := tournament.asking) and asking.is_pinged:
            message = "tournament-call-ready-paused" if tournament.is_paused else "tournament-call-ready"
            yield self._call(f"ask {asking.since}", message, schedule.unconfirmed(tournament), game, "ready")
        key = f"start {tournament.reminded_at}"
        if tournament.is_checking_in:
            missing = [at for at in still_in if not tournament.entrants[at].has_checked_in]
            call = self._call(key, "tournament-call-check-in", missing, game, "check-in")
            excuse = screens.excuse_button(tournament, self._running.words)
            yield call._replace(buttons=[*call.buttons, excuse])
        elif tournament.has_reminded:
            is_untrue = tournament.is_paused or schedule.lateness(tournament, clock.now()) > 0
            call = self._call(key, "tournament-reminder", still_in, game)
            yield call._replace(due_at=inf if is_untrue else 0)

    def _to_the_tables(self) -> Iterator[Call]:
        """Tables without a thread share one call. A mention in a thread also adds the player to it."""
        tournament = self._running.tournament
        for game, pairings in enumerate(tournament.games, start=1):
            here: dict[str, list[int]] = {f"game {game}": []}
            at_play = [each for each in pairings if not each.is_over and each.is_called]
            for pairing in at_play:
                if (live := self._running.tables.find(pairing.table_id)) is None:
                    continue
                table, key = live.table, f"table {pairing.table_id}"
                seated = zip(pairing.entrants, table.seats, strict=False)
                players = [at for at, seat in seated if seat.is_person and table.is_open]
                if table.kind.has_message and key not in self.refused:
                    hand = Button(self._running.words("button-hand"), button_id("hand", table.id), BLUE)
                    call = self._call(key, "tournament-call", players, game)
                    yield call._replace(channel_id=table.channel_id, buttons=[hand], stays=True)
                else:
                    is_apart = pairing.is_second_deal or table.kind.has_message
                    here.setdefault(f"{key} here" if is_apart else f"game {game}", []).extend(players)
            for key, players in here.items() if at_play else ():
                call = self._call(key, "tournament-call-here", players, game, "table")
                watch = screens.button(tournament, self._running.words, "watch", 0)
                yield call._replace(buttons=[*call.buttons, watch])

    def _to_the_dropped(self) -> Iterator[Call]:
        tournament = self._running.tournament
        latest = {at: pairing.table_id for pairing in tournament.pairings for at in pairing.entrants}
        dropped: dict[int, list[int]] = {}
        for at, entrant in enumerate(tournament.entrants):
            if entrant.was_dropped:
                dropped.setdefault(latest[at], []).append(at)
        for table_id, those in dropped.items():
            game = tournament.game_of(table_id)
            yield self._call(f"dropped {table_id}", "tournament-dropped", those, game, "join")

    def _call(self, key: str, message: str, entrants: Iterable[int], game: int, *actions: str) -> Call:
        tournament, words = self._running.tournament, self._running.words
        text = words(
            message,
            game=game,
            name=names.escaped(screens.name_of(tournament, words)),
            due=countdown(tournament.starts_at or 0),
            when=full_date(tournament.start.announced_at),
            until=countdown(schedule.asking_ends(tournament) or 0),
        )
        user_ids = [user_id for at in entrants if (user_id := tournament.entrants[at].user_id)]
        buttons = [screens.button(tournament, words, action) for action in actions]
        return Call(key, tournament.channel_id, user_ids, text, buttons)
