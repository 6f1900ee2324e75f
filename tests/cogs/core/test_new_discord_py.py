"""The attachment that keeps a picture leans on discord.py's insides, which any release may change."""

import discord
import pytest


def reads_a_new_field(attachment):
    return {"id": attachment.id, "new": attachment.new_field}


@pytest.mark.parametrize(
    ("name", "changed"), [("to_dict", reads_a_new_field), ("size", property(lambda _: 0))]
)
async def test_a_picture_that_cannot_be_kept_is_uploaded(world, monkeypatch, name, changed):
    # The subclass alone is changed, because a real release would keep its own attachments working.
    [ours] = discord.Attachment.__subclasses__()
    monkeypatch.setattr(ours, name, changed, raising=False)
    table = await world.start(world.ann, world.bob)
    await world.move(world.ann)
    await world.lull()
    assert "You picked" in world.hand(world.ann).text and "Waiting for **Bob** ·" in table.text
    assert world.hand(world.ann).picture == table.picture is not None
