"""/tournament."""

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
from cogs.text.catalogue import described
from cogs.tournaments import flow, schedule
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.opening import USUAL_GAMES, new_tournament
from cogs.tournaments.steward import Steward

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
            tournament, words = self._tournaments.here(reply).running.tournament, reply.words
            person = await self._tournaments.person_at(tournament, reply)
            has_stake = flow.has_a_stake(tournament, person)
            if tournament.phase == "signup" and not (tournament.repeats or has_stake):
                await self._end(reply, tournament.id)
                return
            confirm = Button(
                words("button-confirm-end-tournament"), button_id("tournament-end", tournament.id), RED
            )
            question = words("tournament-end-confirm", playing=int(tournament.has_as_rival(person.id)))
            if tournament.repeats:
                is_signup = tournament.phase == "signup"
                question = (
                    words("series-end-confirm") if is_signup else lines(question, words("series-goes-on"))
                )
            price = words("tournament-end-resigns") if person.has_an_interest else None
            await reply.private(confirmation(words, lines(question, price), confirm))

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
        person = await self._tournaments.person_at(running.tournament, reply)
        await running.read_verdicts()
        async with running.change() as tournament:
            flow.end(tournament, person, running.verdicts, clock.now())
        await reply.show(framed(reply.words("tournament-ended")))


async def _post(steward: Steward, reply: Reply) -> None:
    if reply.channel_id != steward.message.channel_id or not await steward.message.post_as(reply):
        await reply.say("tournament-here", link=steward.running.tournament.link)
