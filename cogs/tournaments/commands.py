"""/tournament."""

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.confirming import confirm_button, confirmation
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.registration import servers_only
from cogs.core.runtime import clock
from cogs.core.screens.components import Button
from cogs.core.screens.controls import button_id
from cogs.tables.command_options import Timer, offer_games, suggest_timers
from cogs.text.catalogue import described
from cogs.text.lines import lines
from cogs.tournaments import flow, schedule, stakes
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.opening import USUAL_GAMES, new_tournament
from cogs.tournaments.shown_tournament import ShownTournament
from data.series import Series
from data.tournament import Terms, Tournament

_LATEST_START_MINUTES = 30 * 24 * 60


class TournamentCommands(TournamentFeature):
    tournament = servers_only(
        app_commands.Group(name="tournament", description=described("command-tournament"))
    )

    def __init__(self, tournaments: TournamentDirectory) -> None:
        super().__init__(tournaments)
        offer_games(tournaments.tables.games, self.open)

    @tournament.command(description=described("command-tournament-open"))
    @app_commands.describe(
        game=described("option-game"),
        games=described("option-games"),
        seats=described("option-seats"),
        timer=described("option-timer"),
        starts_in=described("option-starts-in"),
    )
    @app_commands.autocomplete(timer=suggest_timers)
    async def open(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        games: app_commands.Range[int, 1, flow.MOST_GAMES] = USUAL_GAMES,
        seats: app_commands.Range[int, 2, 10] | None = None,
        timer: Timer | None = None,
        starts_in: app_commands.Range[int, 1, _LATEST_START_MINUTES] | None = None,
    ) -> None:
        async with self._services.answering(interaction) as reply:
            tables = self._tables
            ui = tables.game(game or next(iter(tables.games)))
            if seats and seats not in ui.game.seats:
                raise Refusal("tournament-seats", most=ui.game.seats[-1])
            tournament = await new_tournament(tables, reply, ui)
            tournament.terms = Terms(ui.game.name, games, timer or tournament.terms.timer, seats)
            if starts_in:
                schedule.start_at(tournament, clock.now() + 60 * starts_in, clock.now())
            await _post(await self._tournaments.open(tournament), reply)

    @tournament.command(description=described("command-tournament-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            self._services.gate.require("post", reply, reply.channel_id)
            await _post(self._tournaments.here(reply), reply)

    @tournament.command(description=described("command-tournament-kick"))
    @app_commands.describe(player=described("option-kick-player"))
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self._services.answering(interaction) as reply:
            tournament_id = self._tournaments.here(reply).tournament.id
            reply.tapped = button_id("tournament-kick", tournament_id, player.id)
            await self._kick(reply, tournament_id, player.id)

    @tournament.command(description=described("command-tournament-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            running, words = self._tournaments.here(reply), reply.words
            tournament, series = running.tournament, running.series
            flow.require_authority(tournament, self._actor(reply))
            is_signup, choices = tournament.phase == "signup", []
            label = "sign-up" if is_signup else "tournament"
            question = words("tournament-end-sign-up" if is_signup else "tournament-end-confirm")
            if series and is_signup:
                label, question = "series", words("series-end-confirm", held=series.held)
                choices.append(Button(words("button-skip"), button_id("tournament-skip", tournament.id, 0)))
            elif series and series.wants_more:
                question = lines(question, words("series-goes-on"))
            has_begun, tapped = _has_begun(tournament, series), button_id("tournament-end", tournament.id)
            price = await stakes.price_of(self._store, tournament, reply) if has_begun else None
            confirm = confirm_button(words(f"button-confirm-end-{label}"), tapped, price)
            await reply.private(confirmation(words, lines(question, price), *choices, confirm))

    @route("tournament-skip", int, int)
    async def _skip(self, reply: Reply, tournament_id: int, is_confirmed: int) -> None:
        running, words = self._tournaments.tapped(reply, tournament_id), reply.words
        if not is_confirmed:
            flow.require_signup(tournament := running.tournament, self._actor(reply))
            price = await stakes.price_of(self._store, tournament, reply) if tournament.has_reminded else None
            tapped = button_id("tournament-skip", tournament_id, 1)
            confirm = confirm_button(words("button-confirm-skip"), tapped, price)
            await reply.show(confirmation(words, lines(words("series-skip-confirm"), price), confirm))
            return
        async with running.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            if tournament.has_reminded:
                await stakes.step_in(self._store, tournament, reply)
            flow.skip(tournament, self._actor(reply), clock.now())
        await reply.show(words("series-skipped"))

    @route("tournament-kick", int, int)
    async def _kick(self, reply: Reply, tournament_id: int, user_id: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id)
        async with running.change() as tournament:
            flow.require_authority(tournament, self._actor(reply))
            is_active = flow.is_active(tournament, user_id, running.is_dropping_out(user_id))
            is_regular = running.series is not None and running.series.has_regular(user_id)
            if is_decisive := (is_active or is_regular) and user_id != reply.user_id:
                await stakes.step_in(self._store, tournament, reply, "kick", f"<@{user_id}>")
            flow.kick(tournament, user_id)
        note = reply.words("stake-given-up") if is_decisive else None
        await reply.show(lines(reply.words("tournament-kicked"), note))

    @route("tournament-end", int)
    async def _end(self, reply: Reply, tournament_id: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id)
        await running.read_verdicts()
        async with running.change() as tournament:
            unplayed = "series-ended" if tournament.series_id else "tournament-called-off"
            said = "tournament-ended" if tournament.games else unplayed
            flow.require_authority(tournament, person := self._actor(reply))
            if _has_begun(tournament, running.series):
                await stakes.step_in(self._store, tournament, reply)
            flow.end(tournament, person, running.verdicts, clock.now())
        await reply.show(reply.words(said))


def _has_begun(tournament: Tournament, series: Series | None) -> bool:
    """Whether there is a result that ending it could decide."""
    return tournament.phase != "signup" or tournament.has_reminded or bool(series and series.held)


async def _post(steward: ShownTournament, reply: Reply) -> None:
    if reply.channel_id != steward.message.channel_id or not await steward.message.post_as(reply):
        await reply.say("tournament-here", link=steward.tournament.link)
