"""Updates stored names from people's commands, as the bot has no intent that would tell it of changes."""

from contextlib import suppress

import discord

from cogs.graphics.lettering import known_as
from cogs.text import names
from data.connection import StoreError
from data.stores.members import MemberStore

_MOST_REMEMBERED = 20_000


class Members:
    def __init__(self, store: MemberStore) -> None:
        self._store = store
        # By server and user, oldest first. It saves a look at the database for each command.
        self._names: dict[tuple[int, int], str] = {}

    async def note(self, interaction: discord.Interaction) -> None:
        is_command = interaction.type is discord.InteractionType.application_command
        if interaction.guild_id is None or not is_command:
            return
        who = (interaction.guild_id, interaction.user.id)
        name = known_as(interaction.user.display_name, interaction.user.name)
        if self._names.get(who) == name:
            return
        # A name can wait for the next command.
        with suppress(StoreError):
            await self._store.note_visit(*who, names.plain(name))
            self._names[who] = name
            if len(self._names) > _MOST_REMEMBERED:
                del self._names[next(iter(self._names))]

    async def unlist(self, guild_id: int, user_id: int) -> None:
        await self._store.unlist(guild_id, user_id)
        self._names.pop((guild_id, user_id), None)
