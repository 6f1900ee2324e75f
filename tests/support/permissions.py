"""Where SimCord asks for more than Discord does: one may always manage what one has created."""

from simcord.http.router import RequestContext


def _in_the_server(context, guild_id, *names, require=RequestContext.require_guild_permissions):
    require(context, guild_id, *("create_events" if name == "manage_events" else name for name in names))


def _in_the_channel(context, channel_id, *names, require=RequestContext.require_channel_permissions):
    is_own_thread = context.backend.get_channel(channel_id).owner_id == context.backend.bot_user.id
    is_edit = (context.method, context.path) == ("PATCH", f"/channels/{channel_id}")
    return require(context, channel_id, *(() if is_own_thread and is_edit else names))


def permit_as_discord_does(monkeypatch):
    monkeypatch.setattr(RequestContext, "require_guild_permissions", _in_the_server)
    monkeypatch.setattr(RequestContext, "require_channel_permissions", _in_the_channel)
