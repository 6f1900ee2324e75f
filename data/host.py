"""What the host is to be told, as it is stored."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from data.documents import Document

Kind = Literal["backup", "disk", "set-aside", "second-copy", "refused", "fault"]


class Trouble(NamedTuple):
    kind: Kind
    # It goes into bug reports, so it holds no token, card or name.
    detail: str
    at: float = 0


def trouble(kind: Kind, detail: object) -> dict[str, Trouble]:
    """As the `extra` of a log record, this has the host told."""
    return {"trouble": Trouble(kind, str(detail))}


@dataclass
class Host(Document):
    version = 1
    # The latest of each kind.
    troubles: tuple[Trouble, ...] = ()
