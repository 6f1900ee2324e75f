def edits_since(world, count):
    """For each request, whether it uploaded its picture; None without one."""
    bodies = [request.json.get("data", request.json) for request in world.env.http_requests[count:]]
    return [int(body["attachments"][0]["id"]) == 0 if body.get("attachments") else None for body in bodies]


async def test_an_unchanged_picture_is_kept_and_a_new_one_is_uploaded(world):
    table = await world.start(world.ann, world.bob)
    hand, picture, count = world.hand(world.ann), table.picture, len(world.env.http_requests)
    await world.move(world.ann)
    await world.lull()
    assert edits_since(world, count) == [False, False]
    assert hand.picture == table.picture == picture
    await world.move(world.bob)
    assert edits_since(world, count + 2) == [True] * 3
    assert hand.picture == table.picture != picture


async def test_a_picture_that_discord_will_not_keep_is_uploaded_again(world):
    table = await world.start(world.ann, world.bob)
    for method, path in (("POST", "/interactions/*"), ("PATCH", "/webhooks/*")):
        world.env.inject_error(method, path, status=400, code=50035)
    count = len(world.env.http_requests)
    await world.move(world.ann)
    await world.lull()
    assert sorted(edits_since(world, count)) == [False, False, True, True]
    assert "You picked" in world.hand(world.ann).text and "Waiting for **Bob** ·" in table.text
    assert world.hand(world.ann).picture == table.picture is not None


async def test_after_five_refusals_in_a_row_keeping_is_no_longer_tried(world):
    await world.start(world.ann, world.bob)
    hand = world.hand(world.ann)
    await world.tap(world.ann, hand, hand.cards[0])
    for card in hand.cards[1:6]:
        world.env.inject_error("POST", "/interactions/*", status=400, code=50035)
        await world.tap(world.ann, hand, card)
    count = len(world.env.http_requests)
    await world.tap(world.ann, hand, hand.cards[0])
    assert edits_since(world, count) == [True]
