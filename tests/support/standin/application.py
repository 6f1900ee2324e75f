"""The stand-in's application: its settings, its servers and its commands."""

from collections import defaultdict
from typing import Any

from tests.support.standin.model import BOT_ID, Channel, Json, Refused, user_payload


class Application:
    def __init__(self, channels: list[Channel]) -> None:
        self.guild_ids = list(dict.fromkeys(channel.guild_id for channel in channels))
        # By server; None is all of them.
        self.commands: dict[int | None, list[Json]] = defaultdict(list)
        self.edits: list[Json] = []
        self.emoji: list[Json] = []
        link = {"oauth2_install_params": {"scopes": ["applications.commands", "bot"], "permissions": "0"}}
        self.settings: Json = {"integration_types_config": {"0": link, "1": {}}}

    def route(self, method: str, path: str, body: Any) -> Any:
        match method, *path.split("/"):
            case "GET" | "PUT", "applications", _, *scope, "commands":
                guild_id = int(scope[1]) if scope else None
                if method == "PUT":
                    self._register(guild_id, body)
                return self.commands[guild_id]
            case "GET", "applications", _, "emojis":
                return {"items": self.emoji}
            case "POST", "applications", _, "emojis":
                self.emoji.append({"id": str(len(self.emoji) + 1), "name": body["name"]})
                return self.emoji[-1]
            case "GET", "users", "@me":
                return user_payload(BOT_ID)
            case "GET", "users", "@me", "guilds":
                return [{"id": str(each), "name": "server"} for each in self.guild_ids]
            case "PATCH", "applications", "@me":
                self.edits.append(body)
                self.settings |= {
                    key: value.get("default", value) if key == "description" else value
                    for key, value in body.items()
                }
                return self.route("GET", path, None)
            case "GET", *_, "applications", "@me":
                texts = dict.fromkeys(("name", "description", "verify_key"), "")
                flags = dict.fromkeys(("bot_public", "bot_require_code_grant"), False)
                return {
                    "id": str(BOT_ID),
                    "icon": None,
                    "owner": user_payload(1),
                    **texts,
                    **flags,
                    **self.settings,
                }
        raise Refused(404, 0, path)

    def _register(self, guild_id: int | None, commands: list[Json]) -> None:
        installs = {str(each) for command in commands for each in command.get("integration_types") or ()}
        if not installs <= self.settings["integration_types_config"].keys():
            raise Refused(400, 50035, "an install context that the application lacks")
        self.commands[guild_id] = [{"id": "1", "application_id": str(BOT_ID), **each} for each in commands]
