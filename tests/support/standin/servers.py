"""The stand-in's servers: their members' roles, and their listed events."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from tests.support.standin.model import BOT_ID, Json, Refused, member_payload


class Servers:
    def __init__(self, new_id: Callable[[], int]) -> None:
        # By role.
        self.holders: dict[int, set[int]] = defaultdict(set)
        # By server, and then by id.
        self.events: dict[str, dict[str, Json]] = defaultdict(dict)
        self._new_id = new_id

    def route(self, method: str, path: str, body: Any) -> Any:
        match method, *path.split("/")[1:]:
            case "GET", _, "members", user_id:
                roles = [role_id for role_id, holders in self.holders.items() if int(user_id) in holders]
                return member_payload(int(user_id), roles)
            case "PUT", _, "members", user_id, "roles", role_id:
                return self.holders[int(role_id)].add(int(user_id))
            case "DELETE", _, "members", user_id, "roles", role_id:
                return self.holders[int(role_id)].discard(int(user_id))
            case "GET", guild_id, "scheduled-events":
                return list(self.events[guild_id].values())
            case "POST", guild_id, "scheduled-events":
                event_id = str(self._new_id())
                ours = {"id": event_id, "guild_id": guild_id, "creator_id": str(BOT_ID), "status": 1}
                return self.events[guild_id].setdefault(event_id, body | ours)
            case "PATCH", guild_id, "scheduled-events", event_id if event_id in self.events[guild_id]:
                self.events[guild_id][event_id] |= body
                return self.events[guild_id][event_id]
            case "DELETE", guild_id, "scheduled-events", event_id if event_id in self.events[guild_id]:
                return self.events[guild_id].pop(event_id)
        raise Refused(404, 0, path)
