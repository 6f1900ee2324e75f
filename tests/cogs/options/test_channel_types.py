CHANNEL_MENU = 8
# `ChannelTypes` in specs/openapi.json of discord/discord-api-spec.
IN_THE_SPEC = {0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15}


async def test_settings_offers_only_channel_types_that_discords_spec_lists(world):
    [menu] = (await world.slash(world.mod, "settings")).parts(CHANNEL_MENU)
    assert set(menu["channel_types"]) <= IN_THE_SPEC
