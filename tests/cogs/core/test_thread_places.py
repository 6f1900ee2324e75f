import discord


async def test_no_request_is_made_where_no_thread_can_be(world):
    everyone, threads = world.guild.default_role, world.services.threads
    closed = [
        world.guild.create_text_channel(
            name, overwrites={everyone: discord.PermissionOverwrite(**{name: False})}
        )
        for name in ("view_channel", "create_public_threads", "send_messages_in_threads")
    ]
    others = [world.guild.create_voice_channel("voice"), world.guild.create_news_channel("news")]
    await world.env.settle()
    thread_id = await threads.make(world.channel.id, "table", 10)
    count = len(world.env.http_requests)
    for channel_id in (*(each.id for each in closed + others), thread_id, 1):
        assert await threads.make(channel_id, "table", 10) is None
    assert len(world.env.http_requests) == count
    await threads.archive(thread_id)
    assert world.env.backend.channels[thread_id].thread_metadata.archived


async def test_a_thread_for_each_game_falls_back_to_the_channel_while_it_is_refused(world):
    await world.tap(world.mod, await world.slash(world.mod, "settings"), "A thread for each game")
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=2)
    assert "the table is in the channel" in (await world.slash(world.ann, "nimmt")).text
    refusal = await world.slash(world.bob, "nimmt")
    assert "could not make a thread just now, and this channel has a table" in refusal.text
    await world.tap(world.bob, refusal, "New table in a thread")
    [thread] = world.channel.threads
    assert world.live(thread)
