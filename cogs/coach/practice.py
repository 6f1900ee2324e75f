"""Practice games, and the Hint button."""

from contextlib import suppress
from functools import partial

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.tables.feature import Feature
from cogs.tables.game_ui import TableRequest
from cogs.tables.messages.game_screen import scene_of
from cogs.tables.private_tables import open_private
from data import kinds
from games.engine import ask_for


class PracticeAndHints(Feature):
    @route("practice", str)
    async def _open(self, reply: Reply, game: str) -> None:
        tutor = self._tables.game(game).tutor
        request = TableRequest(game, tutor.practice_options if tutor else {}, 2, "easy", None)
        await open_private(self._tables, reply, request, kinds.Practice())

    @route("hint", int)
    async def _hint(self, reply: Reply, table_id: int) -> None:
        live = self._tables.tapped(reply, table_id)
        tutor = live.screens.ui.tutor
        if not (tutor and live.table.kind.has_hints) or (hand := live.hand_tapped(reply)) is None:
            raise Refusal("button-unknown")
        seat, state = live.table.seat_of(reply.user_id), live.state
        if (ask := ask_for(seat, live.asks)) and ask.awaited:
            scene = scene_of(live, reply.words, seat, has_picture=self._services.pictures_for(reply))
            if not tutor.has_hint(scene):
                raise Refusal("button-unknown")
            async with live.change() as change:
                change.table.play.was_hinted = True
            move, reason = await live.choose(state, ask, "expert"), ""
            # A busy bot still names the move.
            with suppress(Refusal):
                if move:
                    reason = await self._services.work.run_slow(partial(tutor.reason, scene, move))
            if move and ask.id == live.table.clock.ask_id:
                hand.note = reply.words("hint", move=tutor.hint(scene, move), reason=reason).rstrip()
        await hand.message.answer(reply)
