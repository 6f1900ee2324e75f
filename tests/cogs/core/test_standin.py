"""What other tests rely on the stand-in to do as Discord does."""

import discord
import pytest


async def test_a_repeated_nonce_returns_the_first_message(standin, client):
    channel = client.get_channel(standin.channels[0].id)
    first, again, other = [await channel.send("Hello", nonce=nonce) for nonce in ("a", "a", "b")]
    assert first.id == again.id
    assert list(standin.messages[channel.id]) == [first.id, other.id]
    await first.delete()
    with pytest.raises(discord.NotFound):
        await channel.send("Hello", nonce="a")


async def test_an_archived_thread_refuses_edits_until_a_post_wakes_it(standin, client):
    thread = await client.get_channel(standin.channels[0].id).create_thread(name="one")
    message = await thread.send("Hello")
    await thread.edit(archived=True)
    with pytest.raises(discord.HTTPException, match="50083"):
        await message.edit(content="Bye")
    await thread.send("Again")
    assert (await message.edit(content="Bye")).content == "Bye"
