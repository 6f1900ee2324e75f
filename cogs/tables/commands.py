"""/hand and /table."""

import discord
from discord import app_commands

from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.confirming import confirmation
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import BLUE, RED, Button, framed
from cogs.tables.buttons import show_hand
from cogs.tables.directory import person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import ways_out
from cogs.tables.my_games import list_of_games
from cogs.text import names
from cogs.text.catalogue import described
from data.models import Table
from games.results import is_forfeit


class TableCommands(Feature):
    table = app_commands.Group(name="table", description=described("command-table"))

    @app_commands.command(description=described("command-hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            if display := self._tables.own(reply):
                await show_hand(display, reply)
            else:
                await reply.private(await list_of_games(self._tables, reply))

    @table.command(description=described("command-table-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            display = self._tables.here(reply, reply.user_id)
            if display.live.table.kind.has_message and display.live.table.channel_id == reply.channel_id:
                await display.post_as(reply)
            else:
                await show_hand(display, reply)

    @table.command(description=described("command-table-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._leave(reply, self._tables.here(reply, reply.user_id).live.table.id)

    @table.command(description=described("command-table-kick"))
    @app_commands.describe(player=described("option-kick-player"))
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self._services.answering(interaction) as reply:
            words, name = reply.words, names.escaped(names.plain(player.display_name))
            live = self._tables.here(reply, player.id).live
            async with live.change() as change:
                table, person = change.table, await self._tables.person_at(change.table, reply)
                if not (must_ask := ways_out.kick_needs_confirming(table, person, player.id)):
                    ways_out.kick(change, person, player.id)
            if must_ask:
                playing = int(table.seat_of(person.id) is not None)
                question = words(
                    "kick-confirm", name=name, playing=playing, together=int(live.is_cooperative)
                )
                confirm = Button(words("button-confirm-kick"), button_id("kick", table.id, player.id), RED)
                await reply.private(confirmation(words, question, confirm))
            else:
                await reply.say("kicked", name=name)

    @table.command(description=described("command-table-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            live = self._tables.here(reply, reply.user_id).live
            async with live.change() as change:
                person = await self._tables.person_at(change.table, reply)
                if ways_out.can_call_off(change, person):
                    ways_out.end(change, person)
            words, table, together = reply.words, change.table, int(live.is_cooperative)
            if not table.is_open:
                await reply.say(_how_ended(table))
                return
            choices = [
                Button(words("button-confirm-end", together=together), button_id("end", table.id), RED)
            ]
            if ways_out.can_finish_early(change, reply.user_id):
                choices.insert(0, Button(words("button-finish"), button_id("finish", table.id), BLUE))
            question = words(
                "end-confirm" if set(table.voters) - {table.seat_of(reply.user_id)} else "end-confirm-alone",
                finish=words(self._tables.games[table.game].finishing),
                offered=len(choices) - 1,
                together=together,
            )
            await reply.private(confirmation(words, question, *choices))

    @route("leave-game", int)
    async def _leave(self, reply: Reply, table_id: int) -> None:
        live = self._tables.tapped(reply, table_id).live
        async with live.change() as change:
            ways_out.leave(change, reply.user_id)
        table = change.table
        has_forfeited = any(seat.user_id == reply.user_id and is_forfeit(seat.exit) for seat in table.seats)
        how = "left-table" if not has_forfeited else "left-game" if table.in_game else "resigned"
        together = int(live.is_cooperative)
        if reply.interaction.message:
            await reply.show(framed(reply.words(how, together=together)))
        else:
            await reply.say(how, together=together)

    @route("kick", int, int)
    async def _confirm_kick(self, reply: Reply, table_id: int, user_id: int) -> None:
        async with self._tables.tapped(reply, table_id).live.change() as change:
            seat = change.table.seat_of(user_id)
            if seat is None:
                raise Refusal("kick-not-seated")
            name = names.escaped(change.table.seats[seat].name)
            ways_out.kick(change, await self._tables.person_at(change.table, reply), user_id)
        await reply.show(framed(reply.words("kicked", name=name)))

    @route("end", int)
    async def _confirm_end(self, reply: Reply, table_id: int) -> None:
        async with self._tables.tapped(reply, table_id).live.change() as change:
            ways_out.end(change, await self._tables.person_at(change.table, reply))
        await reply.show(framed(reply.words(_how_ended(change.table))))

    @route("finish", int)
    async def _propose_finish(self, reply: Reply, table_id: int) -> None:
        async with self._tables.tapped(reply, table_id).live.change() as change:
            ways_out.propose_finish(change, person_behind(reply))
        await reply.show(framed(reply.words("finish-proposed")))


def _how_ended(table: Table) -> str:
    return "ended-with-result" if table.phase == "finished" else "ended"
