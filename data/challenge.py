"""A challenge as it is stored. Its board is worked out from the attempts at its deal."""

from dataclasses import dataclass

from data.documents import MESSAGE, Document, Fields, link_to


@dataclass
class Challenge(Document):
    """Change it only by replacing a field: copies share the values."""

    version = 2
    # Among guests, `guild_id` is 0 and this is the server that does not have the bot.
    server_id: int
    channel_id: int
    locale: str
    # Who posted it, for as long as it is open.
    by_id: int | None
    by_name: str
    closes_at: float
    # The channel above its public thread, which says who can see it once the thread is archived.
    parent_id: int | None = None
    # The challenge that it returns, and those of its players who are still to pass the gate, or have.
    returns: int | None = None
    to_invite: tuple[int, ...] = ()
    invited: tuple[int, ...] = ()
    is_closed: bool = False

    @property
    def is_open(self) -> bool:
        return not self.is_closed

    @property
    def link(self) -> str:
        return link_to(self.server_id, self.channel_id, self.message_id)

    @staticmethod
    def upgrade(stored: Fields, version: int) -> None:
        if version == 1:
            message_id, shown = stored.pop("message_id"), stored.pop("shown")
            board = [MESSAGE, stored["channel_id"], message_id, "followed", 0, shown]
            stored["ledger"], stored["is_closed"] = [*stored.pop("calls"), board], not stored.pop("is_open")
