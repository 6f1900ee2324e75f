"""A table as a command asks for it, before anybody sits down."""

from typing import cast

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import AnyGameUI, TableRequest
from data.documents import new_id
from data.models import Table
from data.stores.history import PastGame
from data.stores.settings import ServerSettings
from games.engine import Level

_DID_NOT_FINISH = ("left", "unplayed")


def new_table(
    reply: Reply, ui: AnyGameUI, request: TableRequest, settings: ServerSettings, past: PastGame | None = None
) -> Table:
    given = {name: value for name, value in request.options.items() if value is not None}
    # A rematch asks for the old table's options, but house rules are always the server's present ones.
    for name in ui.house_rules.names if ui.house_rules else ():
        given.pop(name, None)
    table = Table(
        id=new_id(clock.now()),
        guild_id=reply.interaction.guild_id or 0,
        channel_id=reply.channel_id,
        game=request.game,
        options=checked_options(ui.game, ui.house_options(settings.house.get(request.game, {})), given),
        timer=request.timer or settings.timer,
        level=cast(Level, request.level),
        locale=reply.public_locale,
        host_id=reply.user_id,
        seats=(),
        rated=request.rated,
    )
    if ui.game.is_cooperative(table.options) and not given.items() <= table.options.items():
        raise Refusal("options-fixed")
    if request.computers >= (most := ui.game.seats_for(table.options)[-1]):
        raise Refusal("too-many-computers", seats=most, computers=most - 1)
    if past:
        table.rematch_of = past.id
        table.kicked_marks = past.kicked_marks
        table.lobby.expected = tuple(
            seat.user_id
            for seat in past.seats
            if seat.user_id and seat.exit not in _DID_NOT_FINISH and not table.has_kicked(seat.user_id)
        )
        table.lobby.old_teams = tuple(
            (seat.user_id, placing.team)
            for seat, placing in zip(past.seats, past.verdict.placings, strict=False)
            if seat.user_id
        )
    return table
