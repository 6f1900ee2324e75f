"""What the buttons on a tournament's message do."""

from discord.ext import commands

from cogs.core.components import framed, lines
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.tables import channels
from cogs.tables.directory import person_behind
from cogs.tables.game_ui import Setting
from cogs.tables.lobby_options import chosen_from, menus, timer_setting
from cogs.text.catalogue import Words
from cogs.tournaments import flow, screens
from cogs.tournaments.directory import TournamentDirectory
from cogs.tournaments.live_tournament import LiveTournament


class TournamentButtons(commands.Cog):
    def __init__(self, tournaments: TournamentDirectory) -> None:
        self._tournaments = tournaments
        router = tournaments.services.router
        router.add("tournament-join", self._join, int)
        router.add("tournament-leave", self._leave, int)
        router.add("tournament-start", self._start, int)
        router.add("tournament-table", self._my_table, int)
        router.add("tournament-options", self._options, int)
        router.add("tournament-option", self._options, int, str, int)

    async def _join(self, reply: Reply, tournament_id: int) -> None:
        live = self._tournaments.tapped(reply, tournament_id)
        async with live.change() as tournament:
            flow.join(tournament, person_behind(reply))
        await _answer(live, reply, "tournament-joined-late" if tournament.rounds else None)

    async def _leave(self, reply: Reply, tournament_id: int) -> None:
        live = self._tournaments.tapped(reply, tournament_id)
        async with live.change() as tournament:
            flow.leave(tournament, reply.user_id)
        await _answer(live, reply, "tournament-left" if tournament.rounds else None)

    async def _start(self, reply: Reply, tournament_id: int) -> None:
        live = self._tournaments.tapped(reply, tournament_id)
        house = live.services.store.settings.server(reply.guild_id).house
        async with live.change() as tournament:
            flow.require_authority(tournament, person_behind(reply))
            if tournament.phase != "signup":
                raise Refusal("tournament-started")
            if not channels.can_make_threads(reply.interaction):
                raise Refusal("tournament-no-threads")
            flow.start(tournament, live.ui, house.get(tournament.game, {}))
        await _answer(live, reply, None)

    async def _my_table(self, reply: Reply, tournament_id: int) -> None:
        tournament = self._tournaments.tapped(reply, tournament_id).tournament
        number = tournament.number_of(reply.user_id)
        for pairing in tournament.tables_at_play:
            if number in pairing.entrants and pairing.thread_id:
                await reply.say("table-posted", link=f"<#{pairing.thread_id}>")
                return
        is_in = number is not None and tournament.entrants[number].is_in
        raise Refusal("tournament-no-table" if is_in else "tournament-not-in")

    async def _options(
        self, reply: Reply, tournament_id: int, name: str | None = None, choice: int = 0
    ) -> None:
        """After making the choice, if one is named."""
        live, words = self._tournaments.tapped(reply, tournament_id), reply.words
        async with live.change() as tournament:
            flow.require_authority(tournament, person_behind(reply))
            if tournament.phase != "signup":
                raise Refusal("tournament-started")
            if name is not None:
                vars(tournament).update(chosen_from(self._settings(live, words), name, choice))
                if tournament.seats not in self._tournaments.tables.games[tournament.game].game.seats:
                    tournament.seats = None
        current = vars(tournament) | {"seats": tournament.seats or live.ui.usual_seats}
        choices = menus(self._settings(live, words), current, "tournament-option", tournament.id, words)
        await reply.show(
            framed(lines(words("options-title"), screens.terms(tournament, live.ui, words)), *choices)
        )

    def _settings(self, live: LiveTournament, words: Words) -> list[Setting]:
        lengths = range(1, flow.MOST_GAMES + 1)
        return [
            Setting(
                "game", [(words(f"{name}-name"), {"game": name}) for name in self._tournaments.tables.games]
            ),
            Setting("games", [(words("tournament-games", games=each), {"games": each}) for each in lengths]),
            Setting(
                "seats",
                [(words("tournament-tables-of", seats=each), {"seats": each}) for each in live.ui.game.seats],
            ),
            timer_setting(words),
        ]


async def _answer(live: LiveTournament, reply: Reply, note: str | None) -> None:
    message = reply.interaction.message
    if note or not message or message.id != live.message_id:
        await reply.say(note or "tournament-here", link=live.tournament.link)
    else:
        await live.answer(reply)
