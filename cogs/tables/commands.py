"""/hand and /table."""

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.confirming import confirm_button, confirmation
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import BLUE, Button
from cogs.core.screens.controls import button_id
from cogs.tables.buttons import show_hand
from cogs.tables.directory import person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import seating, ways_out
from cogs.tables.messages.calls import avoid_button
from cogs.tables.my_games import list_of_games
from cogs.text import names
from cogs.text.catalogue import described
from cogs.text.lines import lines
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
            if display.table.kind.has_message and display.table.channel_id == reply.channel_id:
                self._services.gate.require("post", reply, reply.channel_id)
                await display.post_as(reply)
            else:
                await show_hand(display, reply)

    @table.command(description=described("command-table-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._leave(reply, self._tables.here(reply, reply.user_id).table.id)

    @table.command(description=described("command-table-kick"))
    @app_commands.describe(player=described("option-kick-player"))
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self._services.answering(interaction) as reply:
            words, live = reply.words, self._tables.here(reply, player.id)
            table = live.table
            if not ways_out.is_kick_of_a_player(table, person_behind(reply), player.id):
                await self._kick(reply, table.id, player.id, is_confirmed=False)
                return
            own, price = table.seat_of(reply.user_id), await self._tables.price_of(reply, table.id)
            question = words(
                "kick-confirm",
                name=names.escaped(names.plain(player.display_name)),
                playing="price" if price else int(own is not None),
                together=int(live.is_cooperative),
            )
            tapped = button_id("kick", table.id, player.id)
            confirm = confirm_button(words("button-confirm-kick"), tapped, price)
            await reply.private(confirmation(words, lines(question, price), confirm))

    @table.command(description=described("command-table-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            live = self._tables.here(reply, reply.user_id)
            person, must_finish = person_behind(reply), live.table.kind.must_finish
            async with live.change() as change:
                if (is_free := ways_out.can_call_off(change, person)) and not must_finish:
                    ways_out.end(change, person)
            words, table, together = reply.words, change.table, int(live.is_cooperative)
            price = await self._tables.price_of(reply, table.id) if must_finish else None
            if must_finish and is_free:
                await ask_to_call_off(reply, table.id, price)
                return
            if not table.is_open:
                await reply.say(_how_ended(table))
                return
            label = words("button-confirm-end", together=together)
            choices = [confirm_button(label, button_id("end", table.id), price)]
            if ways_out.can_finish_early(change, reply.user_id):
                choices.insert(0, Button(words("button-finish"), button_id("finish", table.id), BLUE))
            question = words(
                "end-confirm" if set(table.voters) - {table.seat_of(reply.user_id)} else "end-confirm-alone",
                finish=words(self._tables.games[table.game].finishing),
                offered=len(choices) - 1,
                together=together,
            )
            await reply.private(confirmation(words, lines(question, price), *choices))

    @route("leave-game", int)
    async def _leave(self, reply: Reply, table_id: int) -> None:
        live = self._tables.tapped(reply, table_id)
        async with live.change() as change:
            ways_out.leave(change, reply.user_id)
        table = change.table
        has_forfeited = any(seat.user_id == reply.user_id and is_forfeit(seat.exit) for seat in table.seats)
        how = "left-table" if not has_forfeited else "left-game" if table.in_game else "resigned"
        together = int(live.is_cooperative)
        if reply.interaction.message:
            await reply.show(reply.words(how, together=together))
        else:
            await reply.say(how, together=together)

    @route("kick", int, int)
    async def _kick(self, reply: Reply, table_id: int, user_id: int, is_confirmed: bool = True) -> None:
        live, person = self._tables.tapped(reply, table_id), person_behind(reply)
        if ways_out.is_kick_of_a_player(live.table, person, user_id):
            await self._tables.step_in(reply, table_id)
        async with live.change() as change:
            if ways_out.is_kick_of_a_player(change.table, person, user_id) and not is_confirmed:
                raise Refusal("kick-has-moved")
            name = change.table.seats[seating.seat_of(change.table, user_id)].name
            ways_out.kick(change, person, user_id)
        may_avoid = user_id != person.id and change.table.kind.has_host
        avoid = avoid_button(reply.words, user_id, name) if may_avoid else None
        await reply.show(reply.words("kicked", name=names.escaped(name)), avoid)

    @route("end", int)
    async def _confirm_end(self, reply: Reply, table_id: int) -> None:
        live = self._tables.tapped(reply, table_id)
        ways_out.require_authority(live.table, person_behind(reply), "end")
        if live.table.kind.must_finish:
            await self._tables.step_in(reply, table_id)
        async with live.change() as change:
            ways_out.end(change, person_behind(reply))
        await reply.show(reply.words(_how_ended(change.table)))

    @route("finish", int)
    async def _propose_finish(self, reply: Reply, table_id: int) -> None:
        async with self._tables.tapped(reply, table_id).change() as change:
            ways_out.propose_finish(change, person_behind(reply))
        await reply.show(reply.words("finish-proposed"))


async def ask_to_call_off(reply: Reply, table_id: int, price: str | None) -> None:
    confirm = confirm_button(reply.words("button-confirm-call-off"), button_id("end", table_id), price)
    await reply.show(confirmation(reply.words, lines(reply.words("tournament-call-off"), price), confirm))


def _how_ended(table: Table) -> str:
    return "ended-with-result" if table.phase == "finished" else "ended"
