"""The invite link."""

import base64
import binascii

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
    create_events=True,
)


def invite_link(application_id: int, **more: bool) -> str:
    return discord.utils.oauth_url(application_id, permissions=discord.Permissions(PERMISSIONS.value, **more))


def application_id_in(token: str) -> int | None:
    """A bot token's first part is the id in base64. None if this is no bot token."""
    parts = token.split(".")
    try:
        digits = base64.urlsafe_b64decode(parts[0] + "==")
    except (binascii.Error, ValueError):
        return None
    return int(digits) if len(parts) == 3 and all(parts) and digits.isdigit() and len(digits) <= 20 else None
