def edits_since(world, count):
    """For each request, whether it uploaded its picture; None without one."""
    bodies = [request.json.get("data", request.json) for request in world.env.http_requests[count:]]
    return [int(body["attachments"][0]["id"]) == 0 if body.get("attachments") else None for body in bodies]


async def test_a_turn_brings_each_message_one_picture_even_if_a_row_must_be_chosen(world):
    table = await world.start(world.ann, world.bob)
    await world.arrange(world.ann, world.bob, rows=[[10], [20], [30], [40]], hands=[[5, 6, 7], [50, 51, 52]])
    await world.lull()
    hand, other, count = world.hand(world.ann), world.hand(world.bob), len(world.env.http_requests)
    picture = table.picture
    await world.tap(world.ann, hand, 5)
    await world.lull()
    assert edits_since(world, count) == [False, False]
    await world.tap(world.bob, other, 50)
    await world.lull()
    assert edits_since(world, count + 2) == [False] * 3
    assert hand.picture == other.picture == table.picture == picture
    assert all("in this turn: `5` Ann · `50` Bob" in each.text for each in (hand, other, table))
    await world.tap(world.ann, hand, "Row 1")
    assert edits_since(world, count + 5) == [True] * 3
    assert hand.picture == other.picture == table.picture != picture


async def test_a_row_is_never_chosen_from_a_picture_of_other_rows(world):
    await world.start(world.ann, world.bob)
    await world.arrange(world.ann, world.bob, rows=[[10], [20], [30], [40]], hands=[[5, 50], [60, 61]])
    hand, picture = world.hand(world.ann), world.hand(world.ann).picture
    await world.tap(world.ann, hand, 50)
    await world.tap(world.bob, world.hand(world.bob), 60)
    assert hand.offers("Row 1") and hand.picture != picture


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
