"""The way back from a session's parts to the session."""

from __future__ import annotations

import weakref
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cogs.tables.session import Session


class SessionPart:
    """Holds its session weakly, so that an ended table is freed at once and not by a slow collection.

    Whoever uses a part later holds the session until then: a reply, a task, a timer.
    """

    def __init__(self, session: Session) -> None:
        self._session = weakref.ref(session)

    @property
    def session(self) -> Session:
        session = self._session()
        assert session, "a part has outlived its session"
        return session
