"""`adopt`: lets another Discord application take the database over."""

from cogs.cli.settings import BadSettings, Settings
from cogs.core.invite import application_id_in
from data import files
from data.store import Store


async def adopt(settings: Settings) -> None:
    application_id = application_id_in(settings.token or "")
    if application_id is None:
        raise BadSettings("Put the new application's token into .env as DISCORD_TOKEN first.")
    if files.version_of(settings.database_path) == 0:
        raise files.DatabaseRefused(f"There is no database at {settings.database_path}: set DATABASE_PATH.")
    store = Store(settings.database_path, settings.backup_folder)
    try:
        await store.database.open()
        await store.notes.hand_to(application_id)
    finally:
        await store.close()
    print(
        f"{settings.database_path} now belongs to the application {application_id}. "
        "Before you start the bot, invite it to every server whose games are to go on."
    )
