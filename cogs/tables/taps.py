"""What the buttons on lobbies, tables and hands do."""

from collections.abc import Callable
from functools import partial

from cogs.buttons import move_code
from cogs.replies import Refusal, Reply
from cogs.screens import framed, rows
from cogs.tables import screens, seating
from cogs.tables.draft import Draft
from cogs.tables.hall import Hall
from cogs.tables.seating import Person
from cogs.tables.session import Session


class Taps:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        router = hall.hub.router
        router.add("join", self._join, int)
        router.add("start", self._start, int)
        router.add("leave", partial(self._in_lobby, _leave_lobby), int)
        router.add("add", partial(self._in_lobby, seating.add_computer), int)
        router.add("remove", partial(self._in_lobby, seating.remove_computer), int)
        router.add("hand", self._hand, int)
        router.add("back", self._back, int)
        router.add("move", self._move, int, int, str)
        router.add("step", self._step, int, int, str)
        router.add("automatic", self._automatic, int, int)
        router.add("auto-pass", self._auto_pass, int, int)

    async def _in_lobby(self, action: Callable[[Draft, Person], None], reply: Reply, table_id: int) -> None:
        session = await self._act(action, reply, table_id)
        await session.presenter.answer_publicly(reply)

    async def _join(self, reply: Reply, table_id: int) -> None:
        session = await self._act(seating.join, reply, table_id)
        await session.presenter.answer_publicly(reply)
        session.presenter.note_arrival(reply)

    async def _start(self, reply: Reply, table_id: int) -> None:
        session = await self._act(seating.start, reply, table_id)
        try:
            await session.presenter.answer_publicly(reply)
            session.presenter.note_arrival(reply)
        finally:
            session.presenter.deal_hands()

    async def _hand(self, reply: Reply, table_id: int) -> None:
        await show_hand(self._hall.tapped(reply, table_id), reply)

    async def _back(self, reply: Reply, table_id: int) -> None:
        session = await self._act(seating.come_back, reply, table_id)
        if panel := session.presenter.panel_tapped(reply):
            await panel.answer(reply)
        else:
            await show_hand(session, reply)

    async def _move(self, reply: Reply, table_id: int, ask_id: int, code: str) -> None:
        if table_id not in self._hall.sessions:
            await self._after_the_end(reply, table_id)
            return
        session = self._hall.tapped(reply, table_id)
        async with session.change() as draft:
            objection = _try_move(session, draft, Person.behind(reply), ask_id, code)
        await _answer(session, reply, objection)

    async def _step(self, reply: Reply, table_id: int, ask_id: int, path: str) -> None:
        if table_id not in self._hall.sessions:
            await self._after_the_end(reply, table_id)
            return
        session = self._at_play(reply, table_id)
        steps = tuple(path.split("/")) if path else ()
        # A first step is a look at a card, which is good at any time.
        late = ask_id != session.table.ask_id and len(steps) > 1
        await _answer(session, reply, "move-too-late" if late else None, () if late else steps)

    async def _automatic(self, reply: Reply, table_id: int, on: int) -> None:
        session = self._at_play(reply, table_id)
        await self._hall.hub.store.choices.change_player(reply.user_id, automatic=bool(on))
        async with session.change():
            # Settling plays whatever is routine from now on.
            pass
        await _answer(session, reply, None)

    async def _auto_pass(self, reply: Reply, table_id: int, on: int) -> None:
        session = self._at_play(reply, table_id)
        async with session.change() as draft:
            draft.table.change_seat(seating.seat_of(draft.table, reply.user_id), auto_pass=bool(on))
        await _answer(session, reply, None)

    def _at_play(self, reply: Reply, table_id: int) -> Session:
        session = self._hall.tapped(reply, table_id)
        _require_playing(session, reply)
        return session

    async def _act(self, action: Callable[[Draft, Person], None], reply: Reply, table_id: int) -> Session:
        session = self._hall.tapped(reply, table_id)
        async with session.change() as draft:
            action(draft, Person.behind(reply))
        return session

    async def _after_the_end(self, reply: Reply, table_id: int) -> None:
        """A hand that missed the end of its game gets the buttons that it missed."""
        hub, interaction = self._hall.hub, reply.interaction
        past = await hub.store.history.game(table_id, interaction.guild_id, reply.user_id)
        if past is None or all(seat.user_id != reply.user_id for seat in past.seats):
            raise Refusal("table-over")
        buttons = screens.after_game_buttons(
            hub.kit(past.game), reply.words, table_id, reply.channel_id == past.channel_id
        )
        await reply.private(framed(reply.words("table-over"), *rows(buttons)))


async def show_hand(session: Session, reply: Reply) -> None:
    _require_playing(session, reply)
    await session.presenter.open_hand(reply)


def _require_playing(session: Session, reply: Reply) -> None:
    seating.seat_of(session.table, reply.user_id)
    if session.table.phase == "lobby":
        raise Refusal("not-started")


def _leave_lobby(draft: Draft, person: Person) -> None:
    # A tap that crosses Start must not give up a seat in the game: that would count as last place.
    if draft.table.in_game:
        raise Refusal("already-started")
    seating.leave(draft, person)


def _try_move(session: Session, draft: Draft, person: Person, ask_id: int, code: str) -> str | None:
    """Play the move, or return the message that says why not."""
    seat = seating.seat_of(draft.table, person.id)
    if draft.table.phase == "lobby":
        raise Refusal("not-started")
    if not draft.table.in_game:
        return "table-over"
    if ask_id != draft.asks[0].id:
        return session.kit.too_late(code)
    ask = draft.ask_of(seat)
    move = next((legal for legal in ask.moves if move_code(legal) == code), None) if ask else None
    if ask is None or move is None:
        return "move-not-yours"
    seating.come_back(draft, person)
    if move == ask.chosen:
        return "move-repeated"
    draft.play(seat, move)
    return None


async def _answer(session: Session, reply: Reply, objection: str | None, path: tuple[str, ...] = ()) -> None:
    if panel := session.presenter.panel_tapped(reply):
        panel.note = objection or panel.note
        panel.go_to(path)
        await panel.answer(reply)
    elif objection:
        await reply.say(objection)
    else:
        await session.presenter.answer_publicly(reply)
