"""/tournament."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.confirming import confirmation
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.registration import servers_only
from cogs.core.runtime import clock
from cogs.core.screens.components import RED, Button, framed, lines
from cogs.tables.command_options import Timer, offer_games, suggest_timers
from cogs.tables.flow.seating import Person
from cogs.text.catalogue import described
from cogs.tournaments import flow, schedule
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.opening import USUAL_GAMES, new_tournament
from cogs.tournaments.steward import Steward
from data.tournament import Tournament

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
            tournament.games, tournament.seats, tournament.timer = games, seats, timer or tournament.timer
            if starts_in:
                schedule.start_at(tournament, clock.now() + 60 * starts_in, clock.now())
            await _post(await self._tournaments.open(tournament), reply)

    @tournament.command(description=described("command-tournament-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await _post(self._tournaments.here(reply), reply)

    @tournament.command(description=described("command-tournament-kick"))
    @app_commands.describe(player=described("option-kick-player"))
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self._services.answering(interaction) as reply:
            running, words = self._tournaments.here(reply).running, reply.words
            tournament = running.tournament
            person = await self._tournaments.person_at(tournament, reply, player.id)
            if flow.kick_costs(tournament, person, player.id, running.is_dropping_out(player.id)):
                confirm = Button(
                    words("button-confirm-kick"), button_id("tournament-kick", tournament.id, player.id), RED
                )
                await reply.private(
                    confirmation(
                        words,
                        words("tournament-kick-confirm", playing=int(tournament.has_as_rival(person.id))),
                        confirm,
                    )
                )
            else:
                await self._kick(reply, tournament.id, player.id)

    @tournament.command(description=described("command-tournament-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            running, words = self._tournaments.here(reply).running, reply.words
            tournament, person = running.tournament, await self._ending(running.tournament, reply)
            has_stake, is_signup = flow.has_a_stake(tournament, person), tournament.phase == "signup"
            if is_signup and not (running.series or has_stake):
                await self._end(reply, tournament.id)
                return
            label, question = (
                "tournament",
                words("tournament-end-confirm", playing=int(tournament.has_as_rival(person.id))),
            )
            choices = []
            if running.series and is_signup:
                label, question = "series", words("series-end-confirm", held=running.series.held)
                choices.append(Button(words("button-skip"), button_id("tournament-skip", tournament.id, 0)))
            elif running.series and running.series.wants_more:
                question = lines(question, words("series-goes-on"))
            confirm = Button(
                words(f"button-confirm-end-{label}"), button_id("tournament-end", tournament.id), RED
            )
            price = words("tournament-end-resigns") if person.has_an_interest else None
            await reply.private(confirmation(words, lines(question, price), *choices, confirm))

    async def _ending(self, tournament: Tournament, reply: Reply) -> Person:
        """Whoever stands on the podium of a series gains by ending it before its set number of evenings."""
        person = await self._tournaments.person_at(tournament, reply)
        series = self._tournaments.series.get(tournament.series_id or 0)
        if series and series.evenings and tournament.phase == "signup":
            table = await self._store.series.table(series.id, series.guild_id)
            if any(line.user_id == person.id and line.is_on_podium for line in table.lines):
                return replace(person, has_an_interest=True)
        return person

    @route("tournament-skip", int, int)
    async def _skip(self, reply: Reply, tournament_id: int, is_confirmed: int) -> None:
        running, words = self._tournaments.tapped(reply, tournament_id).running, reply.words
        person = await self._tournaments.person_at(running.tournament, reply)
        if not is_confirmed:
            flow.require_signup(running.tournament, person)
            confirm = Button(
                words("button-confirm-skip"), button_id("tournament-skip", tournament_id, 1), RED
            )
            await reply.show(confirmation(words, words("series-skip-confirm"), confirm))
            return
        async with running.change() as tournament:
            flow.skip(tournament, person, clock.now())
        await reply.show(framed(words("series-skipped")))

    @route("tournament-kick", int, int)
    async def _kick(self, reply: Reply, tournament_id: int, user_id: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id).running
        person = await self._tournaments.person_at(running.tournament, reply, user_id)
        async with running.change() as tournament:
            flow.kick(tournament, person, user_id, running.is_dropping_out(user_id))
        await reply.show(framed(reply.words("tournament-kicked")))

    @route("tournament-end", int)
    async def _end(self, reply: Reply, tournament_id: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id).running
        person = await self._ending(running.tournament, reply)
        await running.read_verdicts()
        async with running.change() as tournament:
            ends_series = tournament.series_id and tournament.phase == "signup"
            flow.end(tournament, person, running.verdicts, clock.now())
        await reply.show(framed(reply.words("series-ended" if ends_series else "tournament-ended")))


async def _post(steward: Steward, reply: Reply) -> None:
    if reply.channel_id != steward.message.channel_id or not await steward.message.post_as(reply):
        await reply.say("tournament-here", link=steward.running.tournament.link)
