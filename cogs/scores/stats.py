"""/stats."""

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import Button
from cogs.core.screens.controls import button_id
from cogs.core.screens.pictures import Picture
from cogs.graphics.chart import Chart, draw_chart
from cogs.scores.leaderboard import average
from cogs.scores.sharing import share
from cogs.tables.channels import server_of
from cogs.tables.feature import Feature
from cogs.tables.scene import Illustration
from cogs.text import names
from cogs.text.catalogue import Words, described
from cogs.text.lines import lines
from data.ratings import Skill
from data.stores.careers import Career

_CHARTED_GAMES = 100
_LISTED_RATINGS = 20


class Stats(Feature):
    @app_commands.command(description=described("command-stats"))
    @app_commands.describe(player=described("option-stats-player"))
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self._services.answering(interaction) as reply:
            await self._show(reply, (player or interaction.user).id, "")

    @route("share-stats", str)
    async def _share(self, reply: Reply, charted: str) -> None:
        await self._show(reply, reply.user_id, charted, to_all=True)

    @route("private-stats")
    async def _show_private(self, reply: Reply) -> None:
        """Private games move no rating, so there is no chart."""
        name = names.escaped(names.plain(reply.interaction.user.display_name))
        careers = await self._careers(reply.user_id, 0)
        as_a_team = await self._as_a_team(reply.words, reply.user_id, 0)
        if not careers and not as_a_team:
            raise Refusal("stats-no-private")
        sections = [await self._section(reply, reply.user_id, name, *each) for each in careers.items()]
        sections += as_a_team
        buttons = await self._feature_buttons(reply)
        await reply.show(reply.words("stats-private-title", name=name), *sections, buttons)

    @route("stats", int, str)
    async def _show(self, reply: Reply, user_id: int, charted: str, to_all: bool = False) -> None:
        words, store = reply.words, self._store
        server = server_of(self._services, reply)
        if not server and user_id != reply.user_id:
            raise Refusal("stats-own-only")
        careers = await self._careers(user_id, server)
        is_own = user_id == reply.user_id and not to_all
        own_buttons = await self._feature_buttons(reply) if is_own else []
        more = await self._as_a_team(words, user_id, server)
        only_private = None
        if (
            is_own
            and server
            and (await self._careers(user_id, 0) or await self._as_a_team(words, user_id, 0))
        ):
            own_buttons.append(Button(words("button-private-stats"), button_id("private-stats")))
            only_private = None if careers or more else words("stats-only-private")
        more += filter(
            None, [await each.stats_line(reply, user_id, to_all) for each in self._tables.features]
        )
        if not careers and not more:
            if only_private:
                await reply.private(only_private, own_buttons)
            else:
                await reply.say("stats-none", own=int(user_id == reply.user_id))
            return
        known = await store.careers.latest_name(user_id, server)
        name = names.escaped(known or names.plain(reply.interaction.user.display_name))
        sections = [await self._section(reply, user_id, name, *each) for each in careers.items()] + more
        rated = [game for game in careers if careers[game].ratings]
        rated.sort(key=lambda game: careers[game].ratings[-1])
        caption = shown = None
        if rated:
            charted = charted if charted in rated else rated[-1]
            caption, position = _rating_chart(words, charted, careers[charted])
            shown = position.shown(self._services.pictures_for(reply))
        others = [
            Button(words("button-chart", game=words(f"{game}-name")), button_id("stats", user_id, game))
            for game in rated
            if game != charted
        ]
        parts = [words("stats-title", name=name), only_private, *sections, caption, shown]
        if to_all:
            await share(self._services, reply, *parts)
            return
        if user_id == reply.user_id and not only_private:
            others.append(Button(words("button-share"), button_id("share-stats", charted)))
        await reply.show(*parts, [*others, *own_buttons])

    async def _careers(self, user_id: int, server: int) -> dict[str, Career]:
        season, of = self._store.settings.server(server).season, self._store.careers.of
        careers = {game: await of(user_id, server, game, season) for game in self._tables.games}
        return {game: career for game, career in careers.items() if career}

    async def _as_a_team(self, words: Words, user_id: int, server: int) -> list[str]:
        told = []
        for game in self._tables.games:
            if by_size := await self._store.careers.as_a_team(user_id, server, game):
                counts = (
                    words("stats-team", size=size, wins=wins, games=games) for size, wins, games in by_size
                )
                told.append(lines(words(f"{game}-team-stats"), *counts))
        return told

    async def _feature_buttons(self, reply: Reply) -> list[Button]:
        return [button for each in self._tables.features if (button := await each.stats_button(reply))]

    async def _section(self, reply: Reply, user_id: int, name: str, game: str, career: Career) -> str:
        words = reply.words
        versus = None
        if user_id != reply.user_id:
            met = await self._store.careers.head_to_head(reply.user_id, reply.guild_id, game, user_id)
            counts = {how: met[how] for how in ("ahead", "level", "behind", "undecided")}
            versus = words("stats-versus", name=name, games=met.total(), **counts)
        rating = str(career.ratings[-1][1]) if career.ratings else words("unrated")
        ui, tallies = self._tables.games[game], dict(career.tallies)
        _, per = ui.average
        streaks, best = {"streak": career.streak, "longest": career.longest_streak}, career.best_round
        return lines(
            f"**{words(f'{game}-name')}** · {rating}",
            words("stats-games", games=career.games, wins=career.wins, **streaks),
            words(f"{game}-stats", average=average(words, ui, tallies, career.games), **career.tallies)
            if (tallies.get(per) if per else any(tallies.values()))
            else None,
            None if best is None else words("stats-rounds", best=best, worst=career.worst_round or 0),
            versus,
        )


def _rating_chart(words: Words, game: str, career: Career) -> tuple[str, Illustration]:
    recent = career.ratings[-_CHARTED_GAMES:]
    ratings = (Skill().rating, *(rating for _, rating in career.ratings))[-_CHARTED_GAMES - 1 :]
    first, last = (f"<t:{int(time)}:d>" for time, _ in (recent[0], recent[-1]))
    caption = words("stats-chart", game=words(f"{game}-name"), first=first, last=last)
    listed = words("stats-ratings", ratings=" → ".join(map(str, ratings[-_LISTED_RATINGS:])))
    chart = Chart(ratings, first_step=len(career.ratings) - len(recent))
    return caption, Illustration(Picture(draw_chart, chart), listed, listed)
