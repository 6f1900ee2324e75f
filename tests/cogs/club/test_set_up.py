"""/club, and what happens when something that it names is taken away."""

import asyncio
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from cogs.club.zones import zones_like
from cogs.core.outbox.outbox import Outbox
from data.calendars import Calendar
from tests.support.clubs import (
    BERLIN,
    berlin,
    choose,
    fill_in,
    notices,
    pick_time,
    plain_role,
    roles_of,
    set_time,
    set_up,
    wait_until,
)
from tests.support.tournaments import begin, board, play, sign_up, stored, tables
from tests.support.world import refused

DAY = 24 * 3600


def test_a_week_turns_at_local_midnight_from_the_next_one_on():
    def week(calendar, *moment):
        return calendar.period_at("week", datetime.fromisoformat(f"2026-03-{moment[0]}+00:00").timestamp())

    monday = datetime.fromisoformat("2026-03-16T01:00+00:00").timestamp()
    west = Calendar(((monday, "America/Los_Angeles"),))
    moments = ("15T23:59", "16T00:01", "16T02:00", "23T06:59", "23T07:01")
    assert [week(west, each)[-2:] for each in moments] == ["11", "12", "12", "12", "13"]
    east = Calendar(((monday, BERLIN.key),))
    assert [east.period_at("month", berlin(3, 31, 23, 59).timestamp() + later) for later in (0, 120)] == [
        "2026-03",
        "2026-04",
    ]


async def test_a_game_counts_for_the_servers_own_week_also_after_a_rebuild(world):
    await set_up(world, time=None)
    await wait_until(world, berlin(1, 12, 0, 30))
    await world.play_game(world.ann, world.bob)
    world.sql("INSERT INTO stale_seasons (guild_id, game, season) SELECT guild_id, game, season FROM games")
    await world.restart()
    assert world.sql("SELECT DISTINCT period FROM standings WHERE period LIKE '%W%'") == [("2026-W03",)]
    assert "#1" in (await world.slash(world.ann, "leaderboard", period="week")).text


async def test_a_zone_is_suggested_and_an_unknown_one_refused(world):
    found = {"los ang": "America/Los_Angeles", "Wien": "Europe/Vienna", "zürich": "Europe/Zurich"}
    for typed, zone in {**found, "Österreich": "Europe/Vienna", "Indien": "Asia/Kolkata"}.items():
        suggested = await world.mod.autocomplete(world.channel, "club", "timezone", typed)
        assert zone in [choice["value"] for choice in suggested] and len(suggested) <= 2
    for typed in ("America", "EST", "Eston", "Spain"):
        await refused(world, world.slash(world.mod, "club", timezone=typed), "Nothing is changed yet")
    for typed in ("Atlantis", "../../etc/passwd", "Etc/GMT+8"):
        await refused(world, world.slash(world.mod, "club", timezone=typed), "like Europe/Berlin")


async def test_the_list_for_a_country_or_an_abbreviation_has_its_main_zones(world):
    async def suggested(typed):
        return [
            each["value"] for each in await world.mod.autocomplete(world.channel, "club", "timezone", typed)
        ]

    first = {
        "USA": "America/New_York",
        "UK": "Europe/London",
        "Spain": "Europe/Madrid",
        "India": "Asia/Kolkata",
    }
    for typed, zone in first.items():
        assert (await suggested(typed))[0] == zone
    assert {"America/Los_Angeles", "Pacific/Honolulu"} < set(await suggested("United States"))
    assert {"America/New_York", "America/Toronto"} < set(await suggested("EST"))
    assert "America/Toronto" in await suggested("Canada")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("Germany", "Europe/Berlin"), ("england", "Europe/London"), ("US/Eastern", "US/Eastern")],
)
async def test_a_whole_name_with_one_clock_needs_no_picking(world, typed, zone):
    assert f"({zone})" in (await world.slash(world.mod, "club", timezone=typed)).text


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        *((typed, "America/New_York") for typed in ("EDT", "EST", "ET", "eastern", "Florida")),
        *((typed, "America/Los_Angeles") for typed in ("Pacific", "California", "PT", "UTC-8", "GMT−8")),
        *((typed, "Europe/Berlin") for typed in ("MEZ", "MESZ", "München", "UTC+1", "CET", "Mitteleuro")),
        ("IST", "Asia/Kolkata"),
        ("+5:30", "Asia/Kolkata"),
    ],
)
def test_a_zone_is_found_by_what_people_call_it(typed, zone):
    assert zone in zones_like(typed)[:2]


async def test_a_suggestion_shows_the_time_there_by_the_packages_zone_data(world):
    [tokyo] = await world.mod.autocomplete(world.channel, "club", "timezone", "Tokyo")
    assert " ".join(tokyo["name"].split()) == "Asia/Tokyo · 9:00 AM"
    assert datetime(2026, 11, 20, tzinfo=ZoneInfo("America/Vancouver")).strftime("%z") == "-0700"


async def test_any_day_of_the_year_is_a_few_choices_away(world):
    form = await world.tap(world.mod, screen := await set_up(world, time=None), "Game night") or screen
    for day in (1, 30, 58, 140, 211, 364, 365):
        moment = berlin(1, 1, 19, 45) + timedelta(day)
        assert await pick_time(world, world.mod, form, moment) <= 5
        assert f"<t:{int(moment.timestamp())}:F>" in form.text


@pytest.mark.parametrize(("minute", "why"), [(0, "is past"), (5, "earliest start")])
async def test_a_time_that_is_past_or_leaves_no_check_in_cannot_be_confirmed(world, minute, why):
    await world.env.advance_time(180)
    await world.tap(world.mod, form := await set_up(world, time=None), "Game night")
    await pick_time(world, world.mod, form, berlin(1, 1, 1, minute))
    assert why in form.text and form.labels == ["Back"]
    await refused(world, world.forge(world.mod, form, f"hn:club-open:2026010101{minute:02}"), why)


async def test_a_name_stays_text(world):
    await fill_in(world, world.mod, await set_up(world), "Name", name="@everyone **x**")
    assert "everyone" in board(world).text
    assert "@everyone" not in board(world).text and "**x**" not in board(world).text


async def test_only_those_who_manage_the_server_set_it_up(world):
    screen = await set_up(world, time=None)
    for route in ("club", "club-openers:1", "club-night", "club-open:202601022000"):
        await refused(world, world.forge(world.ann, screen, f"hn:{route}"), "who can manage the server")


async def test_opening_can_be_reserved_to_moderators_or_a_role(world):
    role = plain_role(world, "Host")
    host = world.guild.add_member(world.env.create_user("Host"), roles=[role])
    screen = await set_up(world, time=None)
    await world.tap(world.mod, screen, "Only organisers")
    await refused(world, world.slash(host, "tournament open"), "only moderators open")
    await choose(world, screen, "club-opener-role", role)
    await refused(world, world.slash(world.ann, "tournament open"), f"<@&{role.id}>")
    assert "Join" in (await world.slash(host, "tournament open")).labels


async def test_a_role_that_has_gained_powers_is_not_handed_out(world):
    role = plain_role(world)
    await set_up(world, role=role, time=None)
    with world.as_an_admin():
        await (
            world.env.bot.get_guild(world.guild.id)
            .get_role(role.id)
            .edit(permissions=discord.Permissions(kick_members=True))
        )
    await win(world, world.ann, world.bob)
    assert roles_of(world, world.ann) == set() and "carries powers" in notices(world, world.mod)[0]
    screen = await world.slash(world.mod, "club")
    for label in ("Champion role: on", "Champion role: off"):
        await world.tap(world.mod, screen, label)
    assert len(roles_of(world, world.ann) - {role.id}) == 1 and "carries powers" not in screen.text


def champion_roles(world):
    return [each for each in world.guild._guild.roles.values() if each.name == "Champion"]


async def test_the_bot_makes_one_role_that_opens_nothing_and_it_can_be_switched_off_and_on(world):
    hidden = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    world.grant(manage_roles=True)
    screen = await set_up(world, time=None)
    await world.tap(world.mod, screen, "Champion role: off")
    [role] = champion_roles(world)
    assert role.permissions == 0 and f"<@&{role.id}>" in screen.text
    await win(world, world.ann, world.bob)
    assert roles_of(world, world.ann) == {role.id}
    assert [each.target_id for each in world.env.backend.channels[staff.id].overwrites] == [world.guild.id]
    for label, held in (("Champion role: on", set()), ("Champion role: off", {role.id})):
        await world.tap(world.mod, screen, label)
        assert roles_of(world, world.ann) == held
        await world.restart()
    assert len(champion_roles(world)) == 1 and notices(world, world.mod) == []


async def test_without_manage_roles_the_switch_says_how_to_give_it(world):
    screen = await set_up(world, time=None)
    await refused(world, world.tap(world.mod, screen, "Champion role: off"), "I need **Manage Roles**")
    await refused(world, world.forge(world.ann, screen, "hn:club-role:1"), "who can manage the server")
    assert champion_roles(world) == []


async def test_a_role_that_discord_does_not_make_leaves_the_switch_off(world):
    world.grant(manage_roles=True)
    screen = await set_up(world, time=None)
    world.env.inject_error("POST", "/guilds/*/roles", status=400, code=30005)
    await refused(world, world.tap(world.mod, screen, "Champion role: off"), "did not make the role")


async def test_a_role_that_the_club_has_chosen_stays(world):
    role = plain_role(world, "Ox of the week")
    await set_up(world, role=role, time=None)
    screen = await world.slash(world.mod, "club")
    for label in ("Champion role: on", "Champion role: off"):
        await world.tap(world.mod, screen, label)
    await win(world, world.ann, world.bob)
    assert roles_of(world, world.ann) == {role.id} and champion_roles(world) == []


async def win(world, *order):
    await begin(world, order, games=1, length=1)
    [live] = tables(world)
    await play(world, live, order, order)
    return live.table.id


async def test_the_role_follows_a_void_and_leaves_whoever_is_forgotten(world):
    role = plain_role(world)
    await set_up(world, role=role, time=None)
    await win(world, world.ann, world.bob)
    voided = await win(world, world.bob, world.ann)
    await world.forge(world.mod, board(world), f"hn:void-now:{voided}")
    assert (roles_of(world, world.ann), roles_of(world, world.bob)) == ({role.id}, set())
    await world.tap(world.ann, await world.slash(world.ann, "forget-me"), "Confirm")
    assert roles_of(world, world.ann) == set() and str(world.ann.id) not in world.dump()


@pytest.mark.parametrize(
    ("loss", "told"),
    [
        ("channel", "club channel is deleted"),
        ("role", "champion role is deleted"),
        ("permission", "cannot post in the club channel"),
        ("evening", "scheduled tournament is deleted"),
    ],
)
async def test_what_is_taken_away_is_told_to_the_admins_once(world, loss, told):
    club, role = world.guild.create_text_channel("club"), plain_role(world)
    await set_up(world, club, role, time="Friday 20:00" if loss == "evening" else None)
    guild = world.env.bot.get_guild(world.guild.id)
    with world.as_an_admin():
        if loss == "permission":
            await guild.get_channel(club.id).set_permissions(guild.me, send_messages=False)
        elif loss == "role":
            await guild.get_role(role.id).delete()
        else:
            await guild.get_channel(club.id if loss == "channel" else world.channel.id).delete()
    for _ in range(3):
        await world.env.advance_time(DAY)
        await world.restart()
    [notice] = notices(world, world.mod)
    elsewhere = world.guild.create_text_channel("elsewhere")
    assert told in notice and told in (await world.slash(world.mod, "club", elsewhere)).text


async def test_a_seasons_winners_are_posted_once(world):
    club = world.guild.create_text_channel("club")
    await set_up(world, club, time=None)
    await world.play_game(world.ann, world.bob)
    await world.forge(world.mod, await world.slash(world.mod, "settings"), "hn:new-season:2")
    await world.restart()
    [post] = world.public(club)
    assert "The best of season 1" in post.text and "Ann" in post.text


async def test_ending_a_sign_up_ends_its_series_and_its_discord_event(world):
    await set_up(world)
    await world.tap(world.mod, await world.slash(world.mod, "tournament end"), "Confirm")
    await world.env.advance_time(15 * DAY)
    assert (len(world.sql("SELECT * FROM tournaments")), stored(world).phase) == (1, "closed")
    assert not world.env.backend.guilds[world.guild.id].scheduled_events


async def test_a_role_that_gains_powers_is_taken_back(world):
    role = plain_role(world)
    await set_up(world, role=role, time=None)
    await win(world, world.ann, world.bob)
    assert roles_of(world, world.ann) == {role.id}
    world.env.backend.guilds[world.guild.id].roles[role.id].permissions = discord.Permissions.all().value
    await world.restart()
    await world.env.advance_time(DAY)
    assert roles_of(world, world.ann) == set() and len(notices(world, world.mod)) == 1


async def test_a_winner_who_had_the_role_from_an_admin_keeps_it(world):
    role = plain_role(world)
    di = world.guild.add_member(world.env.create_user("Di"), roles=[role])
    await set_up(world, role=role, time=None)
    await win(world, di, world.bob)
    await win(world, world.bob, di)
    assert roles_of(world, di) == roles_of(world, world.bob) == {role.id}


async def test_a_members_own_tournament_gives_neither_the_role_nor_a_discord_event(world):
    await set_up(world, role=plain_role(world), time=None)
    people = [world.ann, world.bob]
    message = await sign_up(world, people, organiser=world.ann, games=1, length=1)
    panel = await world.tap(world.ann, message, "Options")
    await set_time(world, world.ann, panel)
    assert not world.env.backend.guilds[world.guild.id].scheduled_events
    await world.tap(world.ann, await world.tap(world.ann, message, "Start"), "Start now")
    await play(world, *tables(world), people, people)
    assert stored(world).phase == "finished" and roles_of(world, world.ann) == set()


async def test_starting_before_the_date_is_asked_about_and_takes_the_event_away(world):
    await set_up(world)
    for player in (world.ann, world.bob):
        await world.tap(player, board(world), "Join")
    question = await world.tap(world.mod, board(world), "Start")
    assert "only if everybody who has signed up confirms" in question.text and stored(world).phase == "signup"
    await world.tap(world.mod, question, "Start now")
    assert stored(world).phase == "running"
    assert not world.env.backend.guilds[world.guild.id].scheduled_events


@pytest.mark.parametrize(("choice", "hour"), [(0, 12), (1, 20)])
async def test_a_first_zone_asks_whether_the_game_night_keeps_its_moment_or_its_time(world, choice, hour):
    await world.tap(world.mod, form := await world.slash(world.mod, "club"), "Game night")
    await pick_time(world, world.mod, form, datetime(2026, 1, 2, 20))
    await world.tap(world.mod, form, "Open it")
    await world.tap(world.ann, board(world), "Every week")
    before = board(world).text
    screen = await world.slash(world.mod, "club", timezone="America/Los_Angeles")
    assert "When do your events start" in screen.text and board(world).text == before
    await world.use(world.mod, screen, screen.ids("club-zone")[choice])
    start = datetime(2026, 1, 2, hour, tzinfo=ZoneInfo("America/Los_Angeles"))
    assert f"<t:{int(start.timestamp())}:F>" in screen.text
    assert "Options" in screen.labels and "Game night…" not in screen.labels
    await world.env.advance_time(61)
    assert len(world.pings(world.ann)) == choice
    await wait_until(world, start + timedelta(1))
    assert f"<t:{int((start + timedelta(7)).timestamp())}:F>" in board(world).text


async def test_a_series_ends_after_four_empty_evenings(world):
    await set_up(world)
    await world.env.advance_time(45 * DAY)
    assert [each.text.count("the series ends here") for each in world.public()] == [0, 0, 0, 0, 1]


async def test_far_east_the_morning_waits_for_the_days_deal(world):
    club = world.guild.create_text_channel("club")
    await wait_until(world, berlin(1, 1, 23))
    await choose(world, await world.slash(world.mod, "club", timezone="Tokyo"), "club-channel", club)
    await wait_until(world, berlin(1, 2, 0, 59))
    assert world.public(club) == []
    await wait_until(world, berlin(1, 2, 1, 1))
    assert "Jan 2, 2026" in world.public(club)[0].text


@pytest.mark.parametrize("down_for", [30, 600])
async def test_a_post_that_a_crash_cut_off_is_sent_after_the_restart(world, monkeypatch, down_for):
    async def crash(*_):
        raise asyncio.CancelledError

    club = world.guild.create_text_channel("club")
    await wait_until(world, berlin(1, 2, 7, 59))
    await set_up(world, club, time=None)
    with monkeypatch.context() as patch:
        patch.setattr(Outbox, "post", crash)
        await wait_until(world, berlin(1, 2, 8).replace(second=5))
    assert world.public(club) == []
    await world.restart(down_for)
    assert len(world.public(club)) == 1
    await world.restart(down_for)
    assert len(world.public(club)) == 1
