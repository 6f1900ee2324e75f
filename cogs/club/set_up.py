"""/club: the one screen on which a server sets its club up."""

import asyncio
from datetime import datetime
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from cogs.club import champion, live_club, zones
from cogs.club.directory import Clubs
from cogs.core import admins
from cogs.core.answers.buttons import ids_chosen, route
from cogs.core.answers.confirming import confirmation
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
    Menu,
    MenuOption,
    Part,
    RoleMenu,
    Screen,
)
from cogs.core.screens.controls import button_id, menu_of, switch
from cogs.series.directory import SeriesDirectory
from cogs.tables import channels
from cogs.text import names
from cogs.text.catalogue import Words, described
from cogs.text.lines import lines
from cogs.tournaments import dates, schedule, screens, stakes
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.opening import new_tournament
from cogs.tournaments.options import options_screen
from data.stores.settings import ServerSettings
from data.tournament import Revised

_CHANNEL_KINDS = (discord.ChannelType.text, discord.ChannelType.news)
_LISTED = 7


class ClubSetUp(TournamentFeature):
    def __init__(self, tournaments: TournamentDirectory, series: SeriesDirectory, clubs: Clubs) -> None:
        super().__init__(tournaments)
        self._series = series
        self._clubs = clubs
        self._making_role = asyncio.Lock()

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
    async def _suggest_zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        words = Words(interaction.locale.value)
        found = await self._services.work.run(partial(zones.zones_like, typed))
        there = (datetime.fromtimestamp(clock.now(), ZoneInfo(zone)) for zone in found[:MAX_OPTIONS])
        return [
            app_commands.Choice(name=f"{now.tzinfo} · {words.clock(now.time())}", value=str(now.tzinfo))
            for now in there
        ]

    @route("club")
    async def _show(self, reply: Reply) -> None:
        words, (guild, settings) = reply.words, self._current(reply)

        def either(number: int, action: str, is_on: bool, off: str, on: str) -> Menu:
            return menu_of(number, words(off), {0: words(off), 1: words(on)}, int(is_on), action)

        here, none = words.moment(settings.calendar.local(clock.now())), words("club-none")
        channel, organisers = (
            guild.get_channel(settings.club_channel or 0),
            guild.get_role(settings.organiser_role or 0),
        )
        has_role = guild.get_role(settings.champion_role or 0) is not None
        crowned = sorted(user_id for _, user_id in self._clubs.of(guild.id).document.crowned)
        holders = words.listed(f"<@{each}>" for each in crowned[:_LISTED])
        follows = either(
            0, "club-follows", settings.champion_of_series, "club-follows-evening", "club-follows-series"
        )
        await reply.show(
            lines(words("club-title"), *(f"⚠️ {words(f'trouble-{each}')}" for each in settings.troubles)),
            words("club-zone", now=here, is_set=int(bool(settings.zones))),
            words("club-channel"),
            ChannelMenu(button_id("club-channel"), none, _CHANNEL_KINDS, [channel.id] if channel else [], 1),
            lines(
                words("club-champion", role=f"<@&{settings.champion_role}>", on=int(has_role)),
                words("club-holders", names=holders) if holders else None,
            ),
            switch(words, "switch-champion", has_role, "club-role"),
            follows if settings.champion_role else None,
            words("club-organisers"),
            RoleMenu(button_id("club-opener-role"), none, organisers.id if organisers else None),
            either(
                1, "club-openers", settings.is_opening_reserved, "club-openers-all", "club-openers-moderators"
            ),
            *self._nights(reply),
        )

    def _nights(self, reply: Reply) -> list[Part]:
        words = reply.words
        open_ones = [each.tournament for each in self._tournaments.open_ones(reply.guild_id)]
        listed = [
            f"- {names.escaped(screens.name_of(each, words))} · <t:{int(each.start.announced_at or 0)}:F>"
            f" · <#{each.channel_id}>"
            for each in open_ones
            if each.series_id and channels.can_see(reply, each.channel_id)
        ]
        here = next((each for each in open_ones if each.channel_id == reply.channel_id), None)
        told = lines(words("club-night"), *listed[:_LISTED], words("club-night-taken") if here else None)
        new = Button(words("button-night"), button_id("club-night"), BLUE)
        return [told, screens.button(here, words, "options") if here else new]

    @route("club-zone-of", str)
    @route("club-zone", str, int)
    async def _set_zone(self, reply: Reply, typed: str, keeps_the_clock: int | None = None) -> None:
        """An event keeps either its time on the clock or its moment, and the admin says which."""
        _, settings = self._current(reply)
        name = await self._services.work.run(partial(zones.zone_named, typed))
        if name is None:
            found = await self._services.work.run(partial(zones.zones_like, typed))
            options = [MenuOption(zone, button_id("club-zone-of", zone)) for zone in found[:MAX_OPTIONS]]
            if not options:
                raise Refusal("zone-unknown", typed=names.escaped(names.plain(typed)))
            await reply.show(reply.words("zone-which"), Menu(reply.words("zone-menu"), options))
            return

        old, new, now = settings.calendar.zone, ZoneInfo(name), clock.now()
        open_ones = self._tournaments.open_ones(reply.guild_id)
        dated = [(each, start) for each in open_ones if (start := each.tournament.local_start)]
        moved = [(each, start) for each, start in dated if schedule.same_moment(start, old, new) != start]
        if moved and keeps_the_clock is None:
            await reply.show(_zone_question(reply.words, datetime.fromisoformat(moved[0][1]), old, new))
            return
        times = {
            each: schedule.start_in_zone(each.tournament, new, now) if keeps_the_clock else None
            for each, _ in moved
        }
        sprung = [
            each
            for each, time in times.items()
            if time and await stakes.springs_time(self._store, each.tournament, time, reply.user_id)
        ]
        for running in sprung:
            await stakes.confirmed_price(self._store, running.tournament, reply, "time")
        for running, start in moved:
            what: Revised = "weekly-time" if running.series else "time"
            async with running.change() as tournament:
                if running in sprung:
                    await stakes.step_in(self._store, tournament, reply, "time")
                if (time := times[running]) and tournament.phase == "signup":
                    schedule.start_at(tournament, time, now)
                    schedule.note_revision(tournament, reply.user_id, now, what)
                else:
                    tournament.local_start = schedule.same_moment(start, old, new)
                    if keeps_the_clock and running.series and tournament.phase == "signup":
                        schedule.note_revision(tournament, reply.user_id, now, what)
        series_ids = () if keeps_the_clock else {each.tournament.series_id for each, _ in moved}
        for of_series in filter(None, map(self._series.find, series_ids)):
            async with of_series.change() as series:
                series.slot = series.slot and schedule.same_moment(series.slot, old, new)
        is_same = settings.zones and old.key == name
        await self._change(reply, zones=settings.zones if is_same else (*settings.zones, (now, name)))

    @route("club-channel")
    async def _set_channel(self, reply: Reply) -> None:
        (guild, settings), channel_id = self._current(reply), _chosen(reply)
        if channel_id and (trouble := live_club.objection_to(guild, channel_id)):
            raise Refusal(f"trouble-{trouble}")
        if channel_id and not settings.club_channel:
            # Weeks and seasons that ended before the channel was set are not announced.
            async with self._clubs.of(guild.id).change() as club:
                club.first_week = settings.calendar.period_at("week", clock.now())
                club.first_season = settings.season
        await self._change(reply, club_channel=channel_id, troubles=_without(settings, "channel"))

    @route("club-role", int)
    async def _switch_champion(self, reply: Reply, on: int) -> None:
        """The bot cannot tell which channels a role opens, so it hands out one that it has made."""
        async with self._making_role:
            guild, settings = self._current(reply)
            role = guild.get_role(settings.champion_role or settings.last_champion_role or 0)
            if on and (role is None or champion.objection_to(role, settings.organiser_role)):
                role = await champion.make_role(self._services, guild, admins.words_of(self._services, guild))
            last, troubles = role and role.id, _without(settings, "role")
            await self._change(
                reply, champion_role=last if on else None, last_champion_role=last, troubles=troubles
            )

    @route("club-openers", int)
    async def _set_openers(self, reply: Reply, is_reserved: int) -> None:
        await self._change(reply, is_opening_reserved=bool(is_reserved))

    @route("club-follows", int)
    async def _set_following(self, reply: Reply, follows_series: int) -> None:
        guild_id, champions = self._current(reply)[0].id, self._store.series.champions
        if reply.user_id in {*await champions(guild_id, bool(follows_series))} - {*await champions(guild_id)}:
            raise Refusal("club-follows-you")
        await self._change(reply, champion_of_series=bool(follows_series))

    @route("club-opener-role")
    async def _set_organiser_role(self, reply: Reply) -> None:
        role_id = _chosen(reply)
        if role_id and role_id == self._current(reply)[1].champion_role:
            raise Refusal("trouble-role-powers")
        await self._change(reply, organiser_role=role_id)

    @route("club-night")
    @route("club-when", int)
    async def _pick_night(self, reply: Reply, stamp: int = 0) -> None:
        words, calendar = reply.words, self._current(reply)[1].calendar
        moment, objection = dates.picked(calendar, stamp), None
        try:
            dates.check(moment, clock.now() + schedule.LEAST_CHECK_IN)
        except Refusal as refusal:
            objection = refusal
        back = Button(words("button-to-options"), button_id("club"))
        confirm = Button(words("button-open-night"), button_id("club-open", dates.stamp_of(moment)), BLUE)
        buttons, id_of = [back] if objection else [confirm, back], partial(button_id, "club-when")
        await reply.show(dates.form(words, calendar, moment, id_of, objection, buttons))

    @route("club-open", int)
    async def _open_night(self, reply: Reply, stamp: int) -> None:
        (guild, settings), tables = self._current(reply), self._tables
        dates.check(moment := dates.picked(settings.calendar, stamp), clock.now() + schedule.LEAST_CHECK_IN)
        night = await new_tournament(tables, reply, next(iter(tables.games.values())))
        schedule.set_date(night, moment, clock.now())
        steward = await self._tournaments.open(night)
        async with steward.change() as night:
            await self._series.begin(night)
        steward.wake()
        await self._store.settings.change_server(guild.id, admin_id=reply.user_id, locale=reply.public_locale)
        await reply.show(options_screen(steward, reply.words), reply.words("club-night-open"))

    async def _change(self, reply: Reply, **changes: Any) -> None:
        self._current(reply)
        await self._store.settings.change_server(
            reply.guild_id, admin_id=reply.user_id, locale=reply.public_locale, **changes
        )
        await self._show(reply)

    def _current(self, reply: Reply) -> tuple[discord.Guild, ServerSettings]:
        """The server and its settings. Each tap checks Manage Server, which the user may have lost since."""
        guild = self._services.client.get_guild(reply.guild_id)
        if not reply.interaction.permissions.manage_guild:
            raise Refusal("managers-only")
        if guild is None:
            raise Refusal("not-a-member", link=invite_link(reply.interaction.application_id))
        return guild, self._store.settings.server(guild.id)


def _zone_question(words: Words, start: datetime, old: ZoneInfo, new: ZoneInfo) -> Screen:
    moments = (start.replace(tzinfo=old).astimezone(new), start.replace(tzinfo=new))
    labels = [f"{words.day(each)}, {words.clock(each.time())}" for each in moments]
    choices = [Button(label, button_id("club-zone", new.key, at), BLUE) for at, label in enumerate(labels)]
    question = words("zone-question", zone=names.escaped(new.key), same=labels[0], moved=labels[1])
    return confirmation(words, question, *choices)


def _chosen(reply: Reply) -> int | None:
    return next(iter(ids_chosen(reply, 1)), None)


def _without(settings: ServerSettings, kind: str) -> tuple[str, ...]:
    return tuple(trouble for trouble in settings.troubles if not trouble.startswith(kind))
