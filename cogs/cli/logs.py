"""Logging that gives away neither a token nor a hand."""

import logging
import re

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class _Redacting(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return line.replace(self._token, "[token]") if self._token else line


def set_up(level_name: str, token: str | None = None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    level = logging.getLevelNamesMapping()[level_name]
    # At DEBUG, libraries log whole payloads and SQL values, hands among them.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    handler.setLevel(level)
    for ours in ("cogs", "data"):
        # The host is told of trouble, whatever is written to the log.
        logging.getLogger(ours).setLevel(min(level, logging.WARNING))
    # These only warn of things that this bot does not use: voice and prefix commands.
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in str(record.msg))
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
