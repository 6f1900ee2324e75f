"""The greeting, a mention and /help lead to a game with nothing but taps."""

import pytest
from simcord.backend.serializers import guild_create_payload

from cogs.cli.demo import speak
from cogs.text.catalogue import LANGUAGES


async def invite_the_bot(world):
    world.guild._guild.system_channel_id = world.channel.id
    world.env.backend.emit("GUILD_CREATE", guild_create_payload(world.env.backend, world.guild._guild))
    await world.env.settle()


async def test_a_new_server_is_greeted_once_and_its_buttons_work(world):
    await invite_the_bot(world)
    await world.restart()
    await world.env.advance_time(24 * 3600)
    [hello] = world.public()
    assert hello.labels == ["Play", "Practise", "Set up"]
    assert "who can manage the server" in (await world.tap(world.ann, hello, "Set up")).text
    assert "Game night…" in (await world.tap(world.mod, hello, "Set up")).labels
    await world.tap(world.ann, await world.tap(world.ann, hello, "Play"), "Play: 6 nimmt!")
    assert "Join" in world.table().labels and world.live().table.host_id == world.ann.id


async def test_the_greeting_waits_for_permission_and_outlasts_a_failed_request(world):
    await world.deny(world.env.bot.user.id, send_messages=True)
    await invite_the_bot(world)
    assert world.public() == []
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await world.deny(world.env.bot.user.id)
    await world.env.advance_time(60)
    assert len(world.public()) == 1


@pytest.mark.parametrize("why", ["has played", "joined long ago"])
async def test_a_server_that_knows_the_bot_is_not_greeted(world, why):
    await (
        world.play_game(world.ann, world.bob, rounds=1)
        if why == "has played"
        else world.env.advance_time(8 * 24 * 3600)
    )
    await invite_the_bot(world)
    assert not any("Hello" in each.text for each in world.public())


async def test_a_mention_gets_one_pointer_and_other_chat_none(world):
    await world.ann.send(world.channel, "Who plays?")
    for _ in range(2):
        await world.ann.send(world.channel, f"<@{world.env.bot.user.id}> hello")
    [pointer] = [each for each in world.public() if each.labels]
    assert "/help" in pointer.text and "Alone" in (await world.tap(world.bob, pointer, "Help")).labels
    assert "/help" in world.env.bot.activity.name


@pytest.mark.parametrize("language", LANGUAGES)
async def test_help_has_at_most_70_words_and_five_buttons(world, language):
    speak(world.env, language, {world.ann.id}, server_too=False)
    page = await world.slash(world.ann, "help")
    assert len(" ".join([page.text, *page.labels]).split()) <= 70 and len(page.labels) == 5


@pytest.mark.parametrize(
    ("taps", "found"),
    [
        (["Alone", "Play: Nichts als Ärger"], "Story"),
        (["Alone", "Practise: 6 nimmt!"], "Hint"),
        (["Today's deal"], "Story"),
        (["My games"], "Tell me about games"),
        (["With friends", "Help", "With friends", "Play: 6 nimmt!"], "Join"),
    ],
)
async def test_each_button_of_help_leads_where_it_says(world, taps, found):
    page = await world.slash(world.ann, "help")
    for label in taps:
        page = await world.tap(world.ann, page, label)
    assert any(label.startswith(found) for label in page.labels)


async def test_options_fold_away_what_few_use(world):
    page = await world.tap(world.ann, await world.slash(world.ann, "nimmt"), "Options")
    assert len(page.parts(3)) == 2
    assert len((await world.tap(world.ann, page, "All options")).parts(3)) == 5


async def test_a_refused_choice_has_its_menu_edited_so_that_it_shows_what_is_set(world):
    lobby = await world.slash(world.ann, "nimmt")
    result = await world.bob.select(lobby, [lobby.options[0]["value"]])
    kinds = [each.json["type"] for each in world.env.http_requests if each.path.endswith("/callback")]
    assert kinds[-1] == 7 and "host" in world.answer(result).text and "Join" in lobby.labels


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("NYC", "America/New_York"),
        ("Holland", "Europe/Amsterdam"),
        ("Turkey", "Europe/Istanbul"),
        ("Beijing", "Asia/Shanghai"),
        ("Barcelona", "Europe/Madrid"),
        ("Paris, France", "Europe/Paris"),
        ("Spain", "Europe/Madrid"),
    ],
)
async def test_a_time_zone_is_found_or_offered(world, typed, zone):
    page = await world.slash(world.mod, "club", timezone=typed)
    if typed == "Spain":
        await world.tap(world.mod, page, zone)
    assert world.services.store.settings.server(world.guild.id).calendar.zone.key == zone
