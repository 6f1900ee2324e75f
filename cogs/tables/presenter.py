"""All messages of one table, and when each is brought up to date."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import discord

from cogs.pictures import Picture
from cogs.replies import Reply
from cogs.screens import countdown, framed
from cogs.tables.board import Board
from cogs.tables.panels import DirectPanel, Panel
from cogs.tables.part import SessionPart
from cogs.tables.surface import Surface, Token
from data.models import Seat, Table
from games.engine import Ask, Event

if TYPE_CHECKING:
    from cogs.tables.session import Session


class Presenter(SessionPart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.board = Board(session)
        self._panels: dict[int, Panel] = {}
        self._direct: dict[int, DirectPanel] = {}
        # Each player's tap in the lobby, through which their first hand can be sent.
        self._arrivals: dict[int, Token] = {}
        self._owed_note: set[int] = set()
        self._picture: Picture | None = None
        self._held_back = False

    def shared(self, picture: Picture) -> Picture:
        """The same object for the same position, so that it is drawn once for all messages."""
        if self._picture is None or picture != self._picture:
            self._picture = picture
        return self._picture

    def follow(self, before: Table, asked: Sequence[Ask], events: Sequence[Event]) -> None:
        """React to a change that has been stored."""
        session = self.session
        table = session.table
        began = before.phase == "lobby" and table.phase == "playing"
        ended = before.phase != table.phase == "finished"
        if self.board.buried and (began or ended or any(map(session.kit.is_break, events))):
            self.board.wants_repost = True
        # Computers answer within moments; their moves are then shown together.
        if session.awaits_only_computers:
            self._held_back = True
        elif events or self._held_back or not _differs_only_in_state(before, table):
            self.refresh()
        else:
            # A secret answer shows on the table as "has picked", and in no hand but its owner's.
            owners = {table.seats[ask.seat].user_id for ask in asked if ask not in session.asks}
            for panel in self._hands():
                if panel.user_id in owners:
                    panel.refresh()
            self.board.refresh()

    def refresh(self) -> None:
        self._held_back = False
        self._match_direct_panels()
        for surface in self._surfaces():
            surface.refresh()

    def stop_retrying(self) -> None:
        for surface in self._surfaces():
            surface.stop_retrying()

    def note_arrival(self, reply: Reply) -> None:
        self._arrivals[reply.user_id] = Token.of(reply)
        if self.session.table.in_game:
            # Start came while this tap's answer was on its way.
            self.deal_hands()

    def deal_hands(self) -> None:
        """At the start, hand everyone their panel without their asking."""
        self._match_direct_panels()
        for seat in self.session.table.seats:
            if seat.user_id and seat.user_id not in self._direct:
                self._send_hand(seat.user_id, seat.locale)

    def fall_back(self, user_id: int, locale: str) -> None:
        self._owed_note.add(user_id)
        if panel := self._panels.get(user_id):
            self._pass_note(panel)
            panel.refresh()
        else:
            self._send_hand(user_id, locale)

    async def open_hand(self, reply: Reply) -> None:
        await self._new_panel(reply.user_id, reply.locale).open(reply)

    def panel_tapped(self, reply: Reply) -> Panel | None:
        """The hand that a tap came from, from now on the one kept up to date. None for a public message."""
        message = reply.interaction.message
        panel: Panel | None
        if message is None or not (message.flags.ephemeral or reply.interaction.guild_id is None):
            return None
        known = (self._direct.get(reply.user_id), self._panels.get(reply.user_id))
        panel = next((each for each in known if each and each.message_id == message.id), None)
        if panel is None:
            panel = self._new_panel(reply.user_id, reply.locale, message.id)
            panel.is_direct = reply.interaction.guild_id is None
        else:
            panel.locale, panel.note = reply.locale, None
        return panel

    async def answer_publicly(self, reply: Reply) -> None:
        """Answer a tap on the table, or on a copy of it that was left behind."""
        message = reply.interaction.message
        if message and self.board.is_message(message.id):
            await self.board.answer(reply)
        else:
            await reply.update(framed(self.session.words("table-moved", link=self.board.link)))

    async def nudge(self, seat: Seat) -> None:
        session = self.session
        if seat.user_id is None or not session.hub.store.choices.player(seat.user_id).nudges:
            return
        due = countdown(session.table.deadline or 0)
        text = session.words("nudge", player=f"<@{seat.user_id}>", link=self.board.link, due=due)
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(seat.user_id)])
        async with session.hub.pacer.turn():
            await self.board.channel.send(text, allowed_mentions=only_them)
        self.board.buried = True

    def _hands(self) -> list[Panel]:
        return [*self._panels.values(), *self._direct.values()]

    def _surfaces(self) -> list[Surface]:
        return [self.board, *self._hands()]

    def _new_panel(self, user_id: int, locale: str, message_id: int | None = None) -> Panel:
        panel = self._panels[user_id] = Panel(self.session, user_id, locale, message_id)
        self._pass_note(panel)
        return panel

    def _pass_note(self, panel: Panel) -> None:
        if panel.user_id in self._owed_note:
            self._owed_note.remove(panel.user_id)
            panel.note = "dm-closed"

    def _send_hand(self, user_id: int, locale: str) -> None:
        token = self._arrivals.pop(user_id, None)
        if token and token.is_alive and user_id not in self._panels:
            self.session.hub.spawn(self._new_panel(user_id, locale).open_after(token), self.session)

    def _match_direct_panels(self) -> None:
        session = self.session
        for at, seat in enumerate(session.table.seats):
            if seat.user_id is None or not seat.is_person or seat.dm_closed:
                continue
            if not session.hub.store.choices.player(seat.user_id).dm_hands:
                self._direct.pop(seat.user_id, None)
            elif seat.user_id not in self._direct and (session.table.in_game or seat.dm_message_id):
                self._direct[seat.user_id] = DirectPanel(session, seat.user_id, at)


def _differs_only_in_state(before: Table, after: Table) -> bool:
    return vars(before) | {"state": after.state, "log_length": after.log_length} == vars(after)
