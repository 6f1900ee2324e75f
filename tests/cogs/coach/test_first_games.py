"""A first real game teaches, privately and once."""

import pytest


def tips(message):
    return [line for line in message.text.splitlines() if "🎓" in line]


@pytest.mark.parametrize("variant", ["classic", "logic"])
async def test_each_rule_is_taught_once_in_the_hand_and_not_in_the_next_game(world, variant):
    people, taught = (world.ann, world.bob), {}
    table = await world.start(*people, rounds=1, variant=variant)
    while live := world.live():
        for tip in tips(world.hand(world.bob)):
            taught.setdefault(tip, set()).add(live.asks[0].id)
        assert not tips(table)
        await world.move(world.ann) or await world.move(world.bob)
    assert "sixth card" in next(iter(taught)) and {len(asks) for asks in taught.values()} == {1}
    await world.restart()
    await world.start(*people, world.cy, rounds=1)
    assert [bool(tips(world.hand(each))) for each in (world.bob, world.cy)] == [False, True]
    await world.slash(world.ann, "table end")
    await world.start(*people, game="aerger", channel=(other := world.guild.create_text_channel("other")))
    assert any(tips(world.hand(each, other)) for each in people)
