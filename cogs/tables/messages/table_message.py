"""The table's public message."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from cogs.core.errors import unless_passing
from cogs.core.messages.posted_message import Obstacle, PostedMessage
from cogs.core.runtime import clock
from cogs.core.screens.components import ButtonRow, Component, Menu, Screen
from cogs.tables.messages.screens import TableScreens

# The key of the message that points to its thread, if the bot made one for it.
SIGNPOST = "signpost"
_LULL_SECONDS = 2
# Without a token, each edit counts against the bot's own limit at Discord, so it waits longer.
_LULL_SECONDS_WITHOUT_TOKEN = 10
_STEP_SECONDS = 5
_LONGEST_SECONDS = 30


class _Stage(NamedTuple):
    """What the message shows, apart from who has answered already."""

    turn: tuple[object, ...]
    ask_id: int | None
    deadline: float | None


class TableMessage(PostedMessage):
    """Every table has one of these, which posts nothing while the table's kind has no message."""

    def __init__(self, screens: TableScreens, hands_show_the_ask: Callable[[], bool]) -> None:
        self.live = live = screens.live
        super().__init__(live, live.table.channel_id)
        self._screens = screens
        self._hands_show_the_ask = hands_show_the_ask
        self._rendered: _Stage | None = None
        self._rendered_table = live.table
        self._shown_stage: _Stage | None = None
        self._behind_since: float | None = None
        self.follow_table()

    def follow_table(self) -> None:
        """A tournament's table can move into a thread and out of it."""
        table = self.live.table
        if table.channel_id != self.channel_id:
            self.move_to_channel(table.channel_id)
        if not table.kind.has_message:
            self.retire()

    def render(self) -> Screen:
        self._rendered, self._rendered_table = self._stage(), self.live.table
        return self._screens.table()

    def did_show(self, screen: Screen) -> None:
        self.shown, self._shown_stage, self._behind_since = screen, self._rendered, None

    def seconds_to_wait(self) -> float:
        """A turn's result is shown at once. What happens within a turn is shown if it lasts."""
        if self.obstacle or not (self.live.table.phase == "playing" and self._stays_in_place):
            return 0
        stage, shown, now = self._stage(), self._shown_stage, clock.now()
        if self.shown is None or shown is None or stage.turn != shown.turn:
            return 0
        is_busy = self.services.tasks.pressure.is_busy
        if self.live.table is not self._rendered_table:
            self._behind_since = self._behind_since or now
        since = self._behind_since or now
        if stage == shown:
            # Only the list of who is awaited has changed. It matters once somebody holds the others up.
            lull = _LULL_SECONDS if self.has_token else _LULL_SECONDS_WITHOUT_TOKEN
            due = min(since + _LONGEST_SECONDS, inf if is_busy else self.live.table.changed_at + lull)
            return min(due - now, _STEP_SECONDS)
        if stage.ask_id == shown.ask_id or (self.has_token and not is_busy) or not self._hands_show_the_ask():
            return 0
        if _controls(self._screens.table()) != _controls(self.shown):
            return 0
        # The players see this step in their hands, and the next one often follows within seconds.
        due = min(since + _LONGEST_SECONDS, self.live.table.changed_at + _STEP_SECONDS, shown.deadline or inf)
        return due - now

    @property
    def is_wanted(self) -> bool:
        return not self.live.table.is_litter

    @property
    def is_at_rest(self) -> bool:
        return self.live.table.phase == "paused"

    def check_access(self) -> None:
        if self.live.table.kind.has_message:
            self.obstacle = self.obstacle or ("access" if self.live.table.is_blocked else None)
            super().check_access()

    async def catch_up(self) -> float | None:
        if not self.is_wanted and (signpost := self.live.receipt(SIGNPOST)):
            await self.live.transport.delete(signpost.channel_id, signpost.message_id or 0)
            if self.services.registry.in_channel(PostedMessage, self.channel_id) == [self]:  # type: ignore[type-abstract]
                await self.services.threads.archive(self.channel_id)
            self.live.note(SIGNPOST)
        return await super().catch_up()

    async def _show(self) -> float | None:
        if self.live.table.kind.has_message:
            return await super()._show()
        if self.message_id:
            # The last edit, which says that the game goes on in private.
            with unless_passing():
                if not await self.edit_by_token(self.render()) and self.live.transport.is_member:
                    await self._edit_without_token(self.message_id)
            self.message_id = None
            self._note(message_id=None)
        return None

    async def give_up(self, why: Obstacle) -> None:
        async with self.live.change() as change:
            table = change.table
            if not table.holds_channel:
                return
            if table.kind.home_channel:
                change.move(table.kind.without_message(), table.kind.home_channel)
            elif why == "vanished" or table.phase == "lobby":
                change.call_off("vanished")
            elif table.phase == "playing":
                change.pause(why)

    async def access_changed(self) -> None:
        if not self.obstacle:
            await self.live.unblock()
        elif self.live.table.in_game:
            await self.give_up(self.obstacle)
        self.refresh()

    def _stage(self) -> _Stage:
        live, table = self.live, self.live.table
        number = live.game.turn_number(live.state) if table.in_game else None
        language = self._screens.words.language
        turn = (number, table.phase, table.seats, table.play.finish_votes, table.play.ending, language)
        return _Stage(turn, table.clock.ask_id, table.clock.deadline)


def _controls(screen: Screen) -> list[Component]:
    return [part for part in screen.parts if isinstance(part, ButtonRow | Menu)]
