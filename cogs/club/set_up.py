"""/club: the one screen on which a server sets its club up."""

from datetime import datetime
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from cogs.club import champion, duties, zones
from cogs.core.answers.buttons import button_id, ids_chosen, menu_id, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.invite import invite_link
from cogs.core.registration import servers_only
from cogs.core.runtime import clock
from cogs.core.screens.components import (
    BLUE,
    MAX_OPTIONS,
    Button,
    ChannelMenu,
    Component,
    Menu,
    MenuOption,
    RoleMenu,
    framed,
    lines,
    rows,
)
from cogs.core.screens.forms import answers_in
from cogs.tables import channels
from cogs.text import names
from cogs.text.catalogue import described
from cogs.tournaments import dates, schedule, screens
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.opening import new_tournament
from cogs.tournaments.options import TournamentOptions
from data.stores.clubs import Diary
from data.stores.settings import ServerSettings

_CHANNEL_KINDS = (discord.ChannelType.text, discord.ChannelType.news)
_MODERATORS = 0
_NIGHTS_LISTED = 7


class ClubSetUp(TournamentFeature):
    def __init__(self, tournaments: TournamentDirectory, options: TournamentOptions) -> None:
        super().__init__(tournaments)
        self._options = options
        # By server: the name that was typed with a time which is not confirmed yet.
        self._names: dict[int, str] = {}

    @app_commands.command(description=described("command-club"))
    @servers_only
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(timezone=described("option-timezone"))
    async def club(self, interaction: discord.Interaction, timezone: str | None = None) -> None:
        async with self._services.answering(interaction) as reply:
            if timezone is None:
                await self._show(reply)
            else:
                await self._set_zone(reply, timezone)

    @club.autocomplete("timezone")
    async def _suggest_zones(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = await self._services.work.run(partial(zones.zones_like, typed))
        return [app_commands.Choice(name=zone, value=zone) for zone in found[:MAX_OPTIONS]]

    @route("club")
    async def _show(self, reply: Reply) -> None:
        words, (guild, settings) = reply.words, self._current(reply)
        here = words.moment(settings.calendar.local(clock.now()))
        opener_role = settings.opener_role
        openers = [
            MenuOption(words("club-openers-all"), button_id("club-openers", 0), selected=opener_role is None),
            MenuOption(
                words("club-openers-moderators"),
                button_id("club-openers", 1),
                selected=opener_role is not None,
            ),
        ]
        channel = [settings.club_channel] if guild.get_channel(settings.club_channel or 0) else []

        def existing(role_id: int | None) -> int | None:
            return role_id if guild.get_role(role_id or 0) else None

        await reply.show(
            framed(
                lines(words("club-title"), *(f"⚠️ {words(f'trouble-{each}')}" for each in settings.troubles)),
                words("club-zone", now=here, is_set=int(bool(settings.zones))),
                words("club-channel"),
                ChannelMenu(
                    button_id("club-channel"), words("club-none"), _CHANNEL_KINDS, [*filter(None, channel)], 1
                ),
                words("club-champion"),
                RoleMenu(button_id("club-champion"), words("club-none"), existing(settings.champion_role)),
                words("club-openers"),
                Menu(menu_id(), words("club-openers-all"), openers),
                None
                if opener_role is None
                else RoleMenu(
                    button_id("club-opener-role"), words("club-opener-role"), existing(opener_role)
                ),
                *self._nights(reply),
            )
        )

    def _nights(self, reply: Reply) -> list[Component | str]:
        words = reply.words
        open_ones = [each.running.tournament for each in self._tournaments.open_ones(reply.guild_id)]
        listed = [
            f"- {names.escaped(screens.name_of(each, words))} · <t:{int(each.announced_at or 0)}:F>"
            f" · <#{each.channel_id}>"
            for each in open_ones
            if each.repeats and channels.can_see(reply, each.channel_id)
        ]
        here = next((each for each in open_ones if each.channel_id == reply.channel_id), None)
        button = (
            Button(words("button-options"), button_id("tournament-options", here.id))
            if here
            else Button(words("button-night"), button_id("club-night"), BLUE)
        )
        taken = words("club-night-taken") if here else None
        return [lines(words("club-night"), *listed[:_NIGHTS_LISTED], taken), *rows([button])]

    async def _set_zone(self, reply: Reply, typed: str) -> None:
        _, settings = self._current(reply)
        zone = await self._services.work.run(partial(zones.zone_named, typed))
        if zone is None:
            raise Refusal("zone-unknown", typed=names.escaped(names.plain(typed)))
        for steward in self._tournaments.open_ones(reply.guild_id):
            async with steward.running.change() as tournament:
                schedule.move_to_zone(tournament, ZoneInfo(zone), clock.now())
        is_same = settings.zones and settings.calendar.zone.key == zone
        await self._change(reply, zones=settings.zones if is_same else (*settings.zones, (clock.now(), zone)))

    @route("club-channel")
    async def _set_channel(self, reply: Reply) -> None:
        (guild, settings), channel_id = self._current(reply), _chosen(reply)
        if channel_id and (trouble := duties.objection_to(guild, channel_id)):
            raise Refusal(f"trouble-{trouble}")
        if channel_id and not settings.club_channel:
            # Weeks and seasons that ended before the channel was set are not announced.
            diary = await self._store.clubs.diary(guild.id)
            week = settings.calendar.period_at("week", clock.now())
            await self._store.clubs.keep(
                guild.id, Diary(diary.morning if diary else "", week, settings.season)
            )
        await self._change(reply, club_channel=channel_id, troubles=_without(settings, "channel"))

    @route("club-champion")
    async def _set_champion(self, reply: Reply) -> None:
        (guild, settings), role_id = self._current(reply), _chosen(reply)
        if role_id and (objection := champion.objection_to(guild.get_role(role_id), settings.opener_role)):
            raise Refusal(f"trouble-{objection}")
        await self._change(reply, champion_role=role_id, troubles=_without(settings, "role"))

    @route("club-openers", int)
    async def _set_openers(self, reply: Reply, is_reserved: int) -> None:
        await self._change(reply, opener_role=_MODERATORS if is_reserved else None)

    @route("club-opener-role")
    async def _set_opener_role(self, reply: Reply) -> None:
        role_id = _chosen(reply)
        if role_id and role_id == self._current(reply)[1].champion_role:
            raise Refusal("trouble-role-powers")
        await self._change(reply, opener_role=role_id or _MODERATORS)

    @route("club-night")
    async def _ask_for_night(self, reply: Reply) -> None:
        self._current(reply)
        name = self._names.get(reply.guild_id, "")
        await reply.ask(dates.form(reply.words, button_id("club-night-typed"), name, needs_time=True))

    @route("club-night-typed")
    async def _read_night(self, reply: Reply) -> None:
        self._current(reply)
        answers, again = answers_in(reply.interaction), button_id("club-night")
        self._names[reply.guild_id] = dates.name_in(answers)
        moment = await dates.time_in(self._services, reply, answers, again)
        confirm = button_id("club-night-at", int(moment.timestamp()))
        await reply.show(dates.confirmation(self._services, reply, moment, confirm, again))

    @route("club-night-at", int)
    async def _open_night(self, reply: Reply, time: int) -> None:
        (guild, settings), tables = self._current(reply), self._tables
        dates.check(time, button_id("club-night"))
        night = await new_tournament(tables, reply, next(iter(tables.games.values())))
        night.name, night.repeats, night.series_id = self._names.get(guild.id, ""), True, night.id
        schedule.set_date(night, datetime.fromtimestamp(time, settings.calendar.zone), clock.now())
        steward = await self._tournaments.open(night)
        self._names.pop(guild.id, None)
        steward.running.wake()
        await self._store.settings.change_server(guild.id, admin_id=reply.user_id, locale=reply.public_locale)
        screen = self._options.screen(steward.running, reply.words)
        await reply.show(framed(*screen.parts, reply.words("club-night-open")))

    async def _change(self, reply: Reply, **changes: Any) -> None:
        self._current(reply)
        await self._store.settings.change_server(
            reply.guild_id, admin_id=reply.user_id, locale=reply.public_locale, **changes
        )
        self._services.client.dispatch("settings_changed", reply.guild_id)
        await self._show(reply)

    def _current(self, reply: Reply) -> tuple[discord.Guild, ServerSettings]:
        """The server and its settings. Each tap checks Manage Server, which the user may have lost since."""
        guild = self._services.client.get_guild(reply.guild_id)
        if not reply.interaction.permissions.manage_guild:
            raise Refusal("managers-only")
        if guild is None:
            raise Refusal("not-a-member", link=invite_link(reply.interaction.application_id))
        return guild, self._store.settings.server(guild.id)


def _chosen(reply: Reply) -> int | None:
    return next(iter(ids_chosen(reply, 1)), None)


def _without(settings: ServerSettings, kind: str) -> tuple[str, ...]:
    return tuple(trouble for trouble in settings.troubles if not trouble.startswith(kind))
