"""Situations that between them put every button on a screen. Each is set up in a channel of its own."""

from tests.support.tournaments import play
from tests.support.world import play_privately


async def lobby(world, channel):
    await world.slash(world.mod, "aerger", channel, teams="four", computers=1, timer=86_400)
    await world.tap(world.mod, world.table(channel), "Options")
    await world.slash(world.ann, "nimmt", channel)


async def game_under_way(world, channel):
    players = world.mod, world.ann, world.bob
    await world.start(*players, channel=channel, computers=1, level="easy")
    await world.play_until(lambda: world.live(channel).state.turn == 5, *players, channel=channel)
    await world.tap(world.mod, await world.slash(world.mod, "table end", channel), "Finish here")
    await world.slash(world.mod, "table kick", channel, player=world.bob)


async def finishing_early(world, channel):
    players = world.mod, world.ann
    await world.start(*players, channel=channel)
    await world.play_until(lambda: world.live(channel).state.turn == 5, *players, channel=channel)
    for _ in range(2):
        await world.slash(world.mod, "table end", channel)


async def switches(world, channel):
    await world.start(world.ann, world.bob, game="aerger", counters="secret", channel=channel)
    for player in (world.ann, world.bob):
        await world.tap(player, world.hand(player, channel), "⚙️")


async def ready_counter(world, channel):
    await world.start(world.ann, world.bob, game="aerger", channel=channel)
    world.live(channel).state.hands[0] = ["karate"]
    await world.tap(world.ann, await world.slash(world.ann, "hand", channel), "Karate")


async def asked_to_confirm(world, channel):
    message = await world.slash(world.mod, "tournament open", channel)
    for player in (world.ann, world.bob):
        await world.tap(player, message, "Join")
    await world.env.advance_time(1900)
    await world.tap(world.mod, message, "Start")


async def paused_game(world, channel):
    await world.start(world.ann, channel=channel, computers=1, timer=15, level="easy")
    await world.env.advance_time(40)
    await world.slash(world.bob, "nimmt", channel)


async def finished_games(world, channel):
    for options in ({"game": "nimmt", "rounds": 1}, {"game": "aerger", "minutes": 1, "cards": "off"}):
        await world.start(world.ann, world.mod, channel=channel, **options)
        await world.finish(world.ann, world.mod, channel=channel)
    for command in ("history", "history", "leaderboard", "leaderboard", "stats", "stats"):
        await world.slash(world.mod, command, channel)
    for player in (world.ann, world.mod):
        review = await world.tap(player, world.public(channel)[0], "Review")
        await world.tap(player, review, "Try again")
    for _ in range(2):
        page = await world.slash(world.mod, "history", channel)
        await world.use(world.mod, page, page.options[0]["value"])


async def playing_alone(world, channel):
    await play_privately(world, world.cy, await world.slash(world.cy, "daily", channel))
    await world.slash(world.cy, "nimmt", channel, private=True, computers=1, level="easy")
    for command in ("games", "games", "help", "help", "preferences"):
        await world.slash(world.cy, command, channel)
    for _ in range(5):
        await world.slash(world.bob, "nimmt", channel, private=True, computers=1, level="easy")
    await world.slash(world.bob, "nimmt", channel, private=True)


async def training(world, channel):
    hand = await world.slash(world.mod, "nimmt", channel, private=True, computers=1, level="easy", rounds=1)
    await play_privately(world, world.mod, hand)
    await world.tap(world.mod, await world.stats(world.mod, channel), "Train")
    for _ in range(2):
        await world.stats(world.mod, channel)


async def settings(world, channel):
    for _ in range(3):
        await world.slash(world.mod, "settings", channel)


async def sign_up(world, channel):
    return await world.slash(world.mod, "tournament open", channel, games=2, seats=2)


async def _tournament(world, channel, players, **options):
    message = await world.slash(world.mod, "tournament open", channel, seats=2, **options)
    return await _start(world, message, players)


async def _start(world, message, players, is_early=False):
    for player in players:
        await world.tap(player, message, "Join")
    answer = await world.tap(world.mod, message, "Start")
    if is_early:
        await world.tap(world.mod, answer, "Start now")
    tournament_id = int(message.ids("tournament-join", "tournament-leave")[0].split(":")[2])
    return [
        live
        for live in world.tables.all()
        if getattr(live.table.kind, "tournament_id", None) == tournament_id
    ]


async def watched_tournament(world, channel):
    await _tournament(world, channel, [world.ann, world.bob, world.cy, *world.people("Di")])
    for _ in range(2):
        watching = await world.tap(world.mod, world.public(channel)[-1], "Watch")
    await world.tap(world.mod, watching, "Table 1")
    await world.tap(world.ann, world.public(channel)[-1], "Leave")


async def tournament_of_its_organiser(world, channel):
    await _tournament(world, channel, [world.mod, world.ann])
    await world.slash(world.mod, "tournament kick", channel, player=world.ann)
    await world.slash(world.mod, "tournament end", channel)


async def finished_tournament(world, channel):
    [live] = await _tournament(world, channel, [world.ann, world.bob], games=1)
    await play(world, live, [world.ann, world.bob], channel=channel)
    await world.tap(world.cy, await world.slash(world.cy, "history", channel), "Tournaments")
    await world.slash(world.cy, "history", channel)


async def club(world, channel):
    role = world.guild.create_role("Host")
    screen = await world.slash(world.mod, "club", channel)
    world.grant(manage_roles=True)
    await world.tap(world.mod, screen, "Champion role")
    await world.mod.select(screen, [role], custom_id="hn:club-opener-role")
    for _ in range(3):
        await world.slash(world.mod, "club", channel)
        await world.tap(world.mod, await world.slash(world.mod, "club", channel), "Game night")


async def dated_tournament(world, channel):
    message = await world.slash(world.mod, "tournament open", channel, starts_in=5)
    for _ in range(2):
        panel = await world.tap(world.mod, message, "Options")
    await world.tap(world.mod, panel, "Time…")
    await world.tap(world.mod, await world.tap(world.mod, message, "Options"), "Rated")


async def weekly_tournament(world, channel):
    message = await world.slash(world.mod, "tournament open", channel, games=1)
    panel = await world.tap(world.mod, message, "Options")
    for choice in ("Time…", "Set this time", "Weekly, 3 evenings"):
        await world.tap(world.mod, panel, choice)
    await world.tap(world.mod, await world.slash(world.mod, "tournament show", channel), "Options")
    await world.tap(world.mod, world.public(channel)[-1], "Start")
    [live] = await _start(world, world.public(channel)[-1], [world.ann, world.bob], is_early=True)
    await play(world, live, [world.ann, world.bob], channel=channel)
    await world.tap(world.mod, world.public(channel)[-1], "Options")


async def series_with_a_regular(world, channel):
    message = await world.slash(world.mod, "tournament open", channel)
    panel = await world.tap(world.mod, message, "Options")
    for choice in ("Time…", "Set this time", "Weekly, 3 evenings"):
        await world.tap(world.mod, panel, choice)
    await world.tap(world.ann, message, "Every week")
    await world.tap(world.mod, panel, "Happens once")


async def tournament_in_its_break(world, channel):
    [live] = await _tournament(world, channel, [world.ann, world.bob])
    await play(world, live, [world.ann, world.bob], channel=channel)


async def check_in(world, channel):
    message = await world.slash(world.mod, "tournament open", channel, starts_in=10)
    await world.tap(world.ann, message, "Join")
    await world.tap(world.mod, await world.tap(world.mod, message, "Options"), "Check-in")


async def invitation(world, channel):
    lobby = await world.slash(world.ann, "nimmt", channel, rounds=1)
    await world.invite(world.ann, lobby, world.bob)
    await world.tap(world.ann, lobby, "Invite")
    await world.slash(world.cy, "games", channel)


async def rival_lobby(world, channel):
    await world.slash(world.ann, "nimmt", world.guild.create_text_channel("next-door"), rounds=1)
    for player in (world.bob, world.cy):
        await world.slash(player, "nimmt", channel)


async def challenge(world, channel):
    board = await world.slash(world.ann, "challenge", channel)
    await play_privately(world, world.ann, await world.tap(world.ann, board, "Play"))


async def many_challenges(world, channel):
    for host in world.people(*"VWXYZ"):
        await world.slash(host, "challenge", channel)
    await world.slash(world.cy, "games", channel)


async def wish_without_pings(world, channel):
    await world.services.store.settings.change_player(world.cy.id, nudges=False, invitations=False)
    await world.forge(world.cy, await world.slash(world.cy, "games", channel), "hn:wish:1", channel=channel)


async def new_zone(world, channel):
    await world.slash(world.mod, "tournament open", channel, starts_in=600)
    await world.slash(world.mod, "club", channel, timezone="America/Los_Angeles")


async def finding_the_way(world, channel):
    for label in ("With friends", "Alone", "Alone", "Alone"):
        await world.tap(world.mod, await world.slash(world.mod, "help", channel), label)
    for _ in range(2):
        await world.slash(world.mod, "help", channel)
    await world.slash(world.mod, "club", channel, timezone="Spain")


async def being_forgotten(world, channel):
    await world.slash(world.ann, "forget-me", channel)
    await world.slash(world.bob, "forget-me", channel)


ALL = [
    lobby,
    game_under_way,
    finishing_early,
    switches,
    paused_game,
    finished_games,
    playing_alone,
    training,
    sign_up,
    watched_tournament,
    tournament_of_its_organiser,
    finished_tournament,
    tournament_in_its_break,
    dated_tournament,
    weekly_tournament,
    series_with_a_regular,
    club,
    ready_counter,
    asked_to_confirm,
    check_in,
    invitation,
    rival_lobby,
    challenge,
    many_challenges,
    wish_without_pings,
    new_zone,
    settings,
    finding_the_way,
    being_forgotten,
]
