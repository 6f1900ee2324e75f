"""`check`: what the bot would start with, found out without a network."""

from cogs.cli.serve import NEW_TOKEN
from cogs.cli.settings import Settings
from cogs.core.invite import application_id_in, invite_link
from data import files

NO_TOKEN = f"DISCORD_TOKEN is not set: {NEW_TOKEN} as DISCORD_TOKEN=…"


def check(settings: Settings) -> list[str]:
    """Prints what is well, and returns what is wrong."""
    problems = list(settings.warnings)
    if settings.token is None:
        problems.append(NO_TOKEN)
    elif application_id := application_id_in(settings.token):
        print(f"Application id: {application_id}")
        print(f"Invite link: {invite_link(application_id)}")
    else:
        problems.append(
            f"DISCORD_TOKEN is not a bot token, which has three parts joined by dots: {NEW_TOKEN}."
        )
    print(f"Commands go to: {f'server {settings.dev_guild_id}' if settings.dev_guild_id else 'all servers'}")
    print(f"Log level: {settings.log_level}")
    print(f"Database: {settings.database_path}")
    try:
        files.check_writable(settings.database_path)
        print(f"Health: {_in_words(files.health(settings.database_path))}")
    except files.DatabaseRefused as error:
        problems.append(str(error))
    return problems


def _in_words(health: files.Health) -> str:
    if health.version == 0:
        return "ok, not made yet; the first start makes it"
    upgrade = "" if health.version == files.SCHEMA_VERSION else " (the next start upgrades it)"
    aside = f", {health.set_aside} set aside as unreadable" if health.set_aside else ""
    return (
        f"ok, schema {health.version}{upgrade}, {health.open_tables} open tables{aside}, "
        f"{health.finished_games} finished games"
    )
