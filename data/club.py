"""A server's club as it is stored, besides what its admins have chosen. Its id is the server's."""

from dataclasses import dataclass

from data.documents import Document


@dataclass
class Club(Document):
    version = 1
    # The week and the season in which it got its channel. Earlier ones are not announced.
    first_week: str = ""
    first_season: int = 0
    # (role, user) of each role that the bot has given. It takes a role from nobody else.
    crowned: tuple[tuple[int, int], ...] = ()
    # Until then, the morning's post is made even if nobody has played.
    has_posted: bool = False
