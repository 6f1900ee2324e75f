### English, in Fluent syntax (projectfluent.org). Text is Discord markdown.
### Names arrive escaped. A flag such as $full is 1 or 0.

## Small words

language-name = English
name-forgotten = Former player
name-computer = A computer
level-easy = Easy
level-normal = Normal
level-expert = Expert
unrated = unrated
switch =
    { $name }: { $on ->
        [1] on
       *[0] off
    }

## Commands and options: at most 100 characters each

command-hand = Show your hand, privately
command-games = Your games, and open seats on this server
command-table = Manage the table in this channel
command-table-show = Post the table anew at the bottom of the channel
command-table-leave = Give up your seat; a computer plays on
command-table-kick = Remove a player (host, or Manage Messages)
command-table-end = Call the game off, or finish it early (host, or Manage Messages)
command-help = Start playing in a minute
command-rules = The rules of a game, with an example turn
command-leaderboard = This server's best players
command-stats = A player's games, wins and rating
command-history = Recent games, to step through or download
command-preferences = Hands by direct message, nudges, invitations and pictures
command-settings = Language, timer, channels, threads and seasons (Manage Server)
command-forget-me = Remove your id and name from everything this bot stores
option-stats-player = Whose stats (default: yours)
option-history-player = Only this player's games
option-computers = How many computer players sit down with you
option-level = How well the computers play (default: normal)
option-timer = Seconds for a turn, from 15 to 86400 (24 hours)
option-rated = False makes a friendly game, which moves no rating
option-private = True plays alone against computers, seen only by you and without a clock
option-kick-player = Who loses their seat
option-game = Which game
option-period = All time, this month or this week

## Buttons

button-join = Join
button-invite = Invite
button-tell-me = Tell me about games
button-stop-telling = Stop telling me
button-no-invitations = No invitations
button-quiet = Not at this hour
button-any-hour = Ping me at any hour
button-avoid = Avoid { $name }
button-preferences = Preferences
button-undo = Undo
button-open-mine = Open my own
button-compare = Compare
button-return = Return challenge
button-leave = Leave
button-start = Start
button-add-computer = Add computer
button-remove-computer = Remove computer
button-hand = My hand
button-options = Options
button-table-rules = Rules
button-story = Story
button-move-down = Move down
button-take-seat = Take a seat
button-switch-team = Switch team
button-shorten = Shorten it
button-new-thread = New table in a thread
button-resume = Resume { $number }
button-my-games = My games
button-private-games = My private games
button-confirm-discard = Confirm: discard it
button-hint = Hint
button-try-again = Try again
button-practice = Practise: { $game }
button-more-options = All options
button-play-game = Play: { $game }
button-set-up = Set up
button-practise = Practise
button-help = Help
button-todays-deal = Today's deal
button-alone = Alone
button-with-friends = With friends
button-daily-board = Today's board
button-settings = All settings
button-back-again = I'm back
button-rematch = Rematch
button-review = Review
button-previous = Previous
button-next = Next
button-chart = Chart: { $game }
button-download = Download record
button-all-games = All games
button-cancel = Cancel
button-share = Share
button-confirm-replace = Confirm: open mine
button-confirm-kick = Confirm: kick
button-confirm-end =
    Confirm: end it, and { $together ->
        [1] I lose
       *[0] I am last
    }
button-finish = Finish here
button-agree = Agree
button-play-on = Play on
button-void = Void…
button-confirm-void = Confirm: void it
button-new-season = New season…
button-start-season = Confirm: Start season { $season }
button-forget = Confirm: Forget me
button-read-on = Next: { $page }

## Lobby, table and hand

lobby-timer = { $time } a turn
lobby-seats = **Seats: { $taken } of { $seats }**
lobby-host = host
lobby-free = *free*
lobby-team = - Team { $team }: { $names }
lobby-length = -# ⏱️ Takes about { $time }
lobby-own-length = ⏱️ About { $time }
lobby-length-by-visits = -# ⏱️ About { $time }, if all look in four times a day
lobby-length-at-most = -# ⏱️ Can take { $time }, and more with pauses
lobby-too-long = ⚠️ This can take **{ $time }**, even if all look in four times a day.
options-title = ### Options
options-too-many = That is for { $seats } players at most, and more are seated.
options-as-set = As set by the command
options-more = More…
options-level = Computers: { $level }
options-rated = Rated
options-friendly = Friendly: not rated
thread-name = { $game } · Table { $number }
lobby-rated = 📈 Rated
lobby-friendly = Not rated: friendly
lobby-unrated = Rated with two people
lobby-closes = -# { $start } Closes { $due }.
lobby-host-starts =
    The host starts{ $people ->
        [one] .
       *[other] , or from { $time } anybody seated.
    }
lobby-starts-with = It starts with { $people } people.
lobby-guests = Not rated here
options-host-starts = Starts when you tap Start
options-starts-with = Starts by itself with { $people } people
options-started = Enough people are here, so the game has started.
pace-quick = Quick: { $timer }
pace-usual = Usual: { $timer }
pace-relaxed = Relaxed: { $timer }
pace-over-days = Over days: { $timer }
pace-no-hurry = No hurry: { $timer }
seated-there = You have a seat: { $link }
posted = It follows below, for everybody.
table-may-lag = -# This message can fall behind here. **My hand** brings it up to date.
lobby-starts-for = It starts with { $names }, or when the host taps Start.
opened-in-thread = 🧵 **{ $game }:** { $thread }
no-thread = I could not make a thread here, so the table is in the channel.
channel-busy-no-thread =
    I could not make a thread just now, and this channel has a table already: { $link } Join it, try again in a few minutes, or open yours in a different channel.
    { $terms }
table-waiting = ⏳ Waiting for { $names } · time runs out { $due }
table-called = -# 📣 Not back yet: { $names }. Whoever does not come back is excused.
table-thinking = ⏳ The computers are playing…
table-time-up = -# The game ends { $due }.
table-moved = The table has moved down: { $link }
table-posted = The table is here: { $link }
table-timed-out = ⏰ Time ran out for { $names }.
table-went-away =
    💤 { $names } { $count ->
        [one] is
       *[other] are
    } away. A computer plays until they tap **I'm back**.
table-gone =
    🚪 { $names } { $count ->
        [one] has
       *[other] have
    } left. A computer plays on.
table-kicked =
    🚪 { $names } { $count ->
        [one] was
       *[other] were
    } kicked. A computer plays on.
table-plays-on =
    ▶️ { $names } { $count ->
        [one] wants
       *[other] want
    } to play on.
table-back =
    👋 { $names } { $count ->
        [one] is
       *[other] are
    } back.
table-called-back = 📣 The computer has stopped playing for { $names }.
table-sat-down =
    🪑 { $names } { $count ->
        [one] has
       *[other] have
    } taken a seat.
table-new-host = 👑 The host's role passed to { $names }.
hand-moved = This hand has moved.
story-empty = Nothing has happened yet.
closed-superseded = Another table has taken this lobby's place.
finish-vote = 🏳️ **Finish here?** { $finish } Still to agree: { $names }.
finish-now = The position then decides as it stands.
hand-where = -# At the table in { $channel }
hand-deadline =
    { $spoken ->
        [1] Your time runs out { $due }.
       *[0] ⏳ { $due }
    }
news-more = -# { $count } more under **Story**
hand-hint-costs = -# A game with a hint earns no achievement.
hand-daily-counts = -# The daily deal of { $date }: this one attempt counts.
hand-challenge-counts = -# A challenge: this one attempt counts if you finish it before the board closes { $due }.
hand-deal-closed = -# The challenge's board has closed, so this attempt no longer counts there.
hand-new-terms = ⚠️ The terms have changed since you sat down. The game counts for you from your first move.
hand-not-begun = -# You have not moved yet, so this game does not count for you so far.
hand-away = 💤 You are away, and a computer is playing for you.
hand-played-for = -# Over a third of your turns passed before you knew of them. Unless that evens out, you neither win nor lose.
hand-called = -# 📣 The game is on. It counts for you from your next tap.
hand-attendance =
    -# ⏰ You missed { $missed } of your { $turns } { $turns ->
        [one] turn
       *[other] turns
    }. More than a third by the end counts as leaving.
hand-came-late =
    -# 🪑 You came late, so { $together ->
        [1] a win will not count in your stats.
       *[0] this game is not rated for you.
    }
hand-counts-last =
    -# You kicked somebody who was playing, so { $together ->
        [1] the game counts as a loss for you.
       *[0] you count as last.
    }
paused-private = ⏸️ This game was kept for you. It is private now, and has no clock.
hand-gone = You have no seat in this game any more.
paused-away = ⏸️ **Paused:** everyone is away. Tap **I'm back** to play on, or the game closes { $due }.
paused-unanswered = ⏸️ **Paused:** none of the players has come yet. Tap **I'm back** to play on. Else the game closes { $due } at the latest, at no cost to them.
paused-access = ⏸️ **Paused:** I cannot post in this channel. The game goes on once a moderator gives me access again. Else it closes { $due }, and nobody loses by that.
paused-deleted = ⏸️ **Paused:** something keeps deleting this table's message. Ask a moderator to stop that, then tap **I'm back**. Else the game closes { $due }.
paused-briefly = ⏸️ **Paused:** everyone is away. Tap **I'm back**, or computers play this game to its end { $due }.
closed-idle = This lobby closed because nobody started the game. { $command } opens a new one.
closed-empty = Everyone has left, so this table is closed. { $command } opens a new one.
closed-ended = This table was ended early and is not rated. { $command } opens a new one.
closed-abandoned = Nobody came back, so this game closed unrated. { $command } opens a new one.
closed-replaced = This paused game gave way to a new one, and is not rated.
closed-kept = This paused game gave way to a new one. It is kept for its player for { $days } days: `/hand` goes on with it.
closed-vanished = This table closed unrated because I lost its channel. { $command } opens a new one.
closed-private = This private game was discarded or lay idle, and has no result.
closed-tournament = This table was called off. If it is dealt again, you are pinged.
final-title = { $game } · Final standings
final-evening = 🌙 Wins so far: { $wins }
final-run = 🔥 { $name } has won { $wins } in a row.
final-team-dropped-out = There is no win for the team.
final-team-stopped = The game was stopped before its end, so the team neither wins nor loses.
final-team-exit-left =
    -# 🚪 { $names } { $count ->
        [one] has
       *[other] have
    } left, which counts as a loss.
final-team-exit-absent =
    -# 🚪 { $names } { $count ->
        [one] was
       *[other] were
    } away too long, which counts as a loss.
final-team-exit-ended =
    -# 🚪 { $names } { $count ->
        [one] has
       *[other] have
    } ended the game, which counts as a loss.
final-team-exit-kicker =
    -# 🚪 { $names } { $count ->
        [one] has
       *[other] have
    } kicked a player, which counts as a loss.
final-team-exit-kicked =
    -# { $names } { $count ->
        [one] was
       *[other] were
    } kicked, so the game does not count for them.
final-team-exit-excused =
    -# 💤 { $names } { $count ->
        [one] has
       *[other] have
    } played too few turns, so the game does not count for them.
final-team-exit-prevented =
    -# 💤 { $names } had no chance to play enough of this game, so the game does not count for { $count ->
        [one] them
       *[other] any of them
    }.
final-team-exit-unplayed =
    -# 💤 { $names } never moved, so the game does not count for { $count ->
        [one] them
       *[other] any of them
    }.
final-team-latecomers =
    -# 🪑 { $names } { $count ->
        [one] was
       *[other] were
    } late, so the game does not count for them.
final-team-line = The team ({ $names }) scored { $score }.
final-winners =
    { $count ->
        [0] Nobody wins.
        [one] 🏆 **{ $names }** wins!
       *[other] 🏆 **{ $names }** share the win!
    }
final-line = { $medal } { $place }. **{ $name }**{ $mark } · { $score }
final-line-unplaced = 💤 **{ $name }**
final-line-unopposed = ▫️ **{ $name }** · { $score }
final-team-wins = 🏆 **{ $names }** win as a team!
final-unrated = -# This game moved no rating.
final-ending-agreed = -# Finished early by agreement.
final-ending-cut = -# Cut short, so those who stayed lose no rating.
final-ending-abandoned = -# Nobody came back, so the game ended here.
final-exit-left =
    -# 🚪 { $names } left, and { $count ->
        [one] counts
       *[other] count
    } as last.
final-exit-absent =
    -# 🚪 { $names } { $count ->
        [one] was
       *[other] were
    } away too long, which counts as having left.
final-exit-ended =
    -# 🚪 { $names } ended the game, and { $count ->
        [one] counts
       *[other] count
    } as last.
final-exit-kicker =
    -# 🚪 { $names } kicked a player, and { $count ->
        [one] counts
       *[other] count
    } as last.
final-exit-kicked =
    -# { $names } { $count ->
        [one] was
       *[other] were
    } kicked, at no cost to their rating.
final-exit-excused =
    -# 💤 { $names } played too few turns to be placed, and { $count ->
        [one] neither wins nor loses
       *[other] neither win nor lose
    }.
final-exit-prevented =
    -# 💤 { $names } had no chance to play enough of this game, and { $count ->
        [one] neither wins nor loses
       *[other] neither win nor lose
    }.
final-exit-unplayed =
    -# 💤 { $names } never moved, and { $count ->
        [one] has
       *[other] have
    } no result.
final-exit-unopposed =
    -# { $names } had nobody to play against, and { $count ->
        [one] neither wins nor loses
       *[other] neither win nor lose
    }.
final-latecomers =
    -# 🪑 { $names } came late, and { $count ->
        [one] is
       *[other] are
    } not rated.{ $replacing ->
        [1] { " " }A leaver's seat stays behind the others.
       *[0] { "" }
    }
replay-unfinished = The record stops before the end of the game.
left-game =
    You have left. A computer plays your seat, and { $together ->
        [1] the game counts as a loss for you.
       *[0] you count as last.
    }
left-table = You have left the table.
resigned =
    You have resigned. The game is over, and { $together ->
        [1] it counts as a loss for you.
       *[0] you count as last.
    }
kicked = { $name } has lost their seat.
ended = The table is closed, without a result.
ended-with-result = The game is ended. The table shows the result.
cancelled = Nothing was changed.
kick-confirm =
    { "**" }Kick { $name }, who is playing?** { $together ->
        [1] The game will not count for them,
       *[0] It costs them no rating,
    } and they cannot come back. { $playing ->
        [1] { $together ->
            [1] **It will count as a loss for you**,
           *[0] **You will count as last**,
        } whoever wins. A moderator who is not playing can kick for free.
        [price] { "" }
       *[0] It costs you nothing.
    }
end-confirm =
    { "**" }Others are still playing, so this game cannot just be called off.**
    { $offered ->
        [1] - **Finish here** needs everyone present to agree, and gives a normal result. { $finish }
       *[0] { "" }
    }
    - Ending it now { $together ->
        [1] counts as a loss for you, and not for the others.
       *[0] puts you in last place, and nobody else loses rating.
    }
end-confirm-alone =
    { "**" }End this game?** It is past its first three turns, so that is resigning, and { $together ->
        [1] it counts as a loss for you.
       *[0] you count as last.
    }
finish-proposed = The others are asked, on the table and in their hands. Play goes on meanwhile.
replace-paused =
    { "**" }A paused game holds this channel:** { $link }
    Opening yours ends that game for good.
replace-lobby =
    { "**" }A lobby of { $game } is waiting here,** with { $names }.
    Opening yours closes it, and withdraws its invitations.
replace-solo =
    { "**" }One player's paused game holds this channel:** { $link }
    If you open yours, it is kept for them as a private game.
replace-own =
    { "**" }Your own paused game holds this channel:** { $link }
    Opening another ends it, and { $together ->
        [1] **it counts as a loss for you**.
       *[0] **you count as last** in it.
    }
replace-forgotten = This question is out of date. Type the game's command again.
nudge =
    Your game of { $game } is waiting for you.
    -# Time runs out { $due }. { $link }
nudge-last =
    Last call: your game of { $game } still needs your move.
    -# A move is played for you { $due }. { $link }
nudge-host =
    Your lobby for { $game } { $full ->
        [1] is full
       *[0] has enough players to start
    }.
    -# { $link }
call-game-is-on =
    Your game of { $game } is on. Tap **My hand** to play.
    -# Until you do, turns that you miss do not count against you.
call-invited =
    { $name } invites you to play { $game }
    { $terms }
call-wish =
    { $name } is looking for players for { $game }
    { $terms }
call-rematch =
    { $name } wants a rematch of { $game }
    { $terms }
call-missing = Your game of { $game } is on, and misses you. Tap **My hand** to play.
call-guest-turn = Your game of { $game } is waiting for you.
call-challenge = { $name } returns the challenge in 6 nimmt!
invite-whom = Whom do you invite? They get a ping here, with a button to join.
invite-menu = Choose friends
invite-called =
    ✅ Invited: { $names }
    -# For { $time }, the free seats go to invited friends first.
invite-seated = Seated already: { $names }
invite-earlier = Called to this lobby already: { $names }
invite-outside = Not invited: { $names }. I call only people who can see this channel.
invite-shut-out = Not invited: { $names }. This server does not let them play here just now.
invite-kicked = Not invited, because of a kick from this table: { $names }
invite-too-late = Not invited, because the lobby is over: { $names }
invite-delayed = Discord has not taken the ping for { $names } yet. I keep trying.
invite-refused = Not invited: { $names }. Discord refused my ping in this channel.
invite-spared = Not invited: { $names }. People choose when I may ping them, and I spare those who left recent invitations unanswered.
declined = Noted. This lobby does not wait for you.
join-terms = ### Join on these terms?
own-lobby-waits = Your own lobby is still waiting for players: { $link } Play there or leave it, and then open another.
avoided = You avoid { $name }. They cannot invite or call you, or sit at a table that you host, and are not told why.
avoid-self = That is you.
avoid-too-many = You avoid { $limit } people, which is the limit.
quiet-hours = 🌙 I never ping you { $hours }, not even for a turn or a tournament.
wish-without-pings = Your wish is noted, but you have switched all pings off, so I cannot tell you.
invite-failed = Discord did not answer, so nobody was invited. Try again.
invitations-off = Nobody can invite you through me any more.
wish-on =
    🔔 I will ping you when a lobby on this server wants players, { $calls } times a day at most.
    -# After { $unanswered } pings in a row that you do not follow, I stop.
wish-off = 🔕 I will not tell you about games on this server.
games-title = ### Your games
games-open = ### Open to you
games-none = You have no open game. `/help` gets you started.
games-private = private
games-practice = practice
games-daily = daily deal
games-challenge = challenge
rival-lobbies = ### Others are waiting for players
offer-lobby =
    { "**" }{ $game }** · { $link }
    -# { $names }
    { $terms }
offer-challenge =
    { "**" }Challenge from { $name }** · { $link }
    -# Players so far: { $players } · ends { $due }
games-seats =
    { $seats } { $seats ->
        [one] seat
       *[other] seats
    }
games-yours = ⏳ **Your move.** Time runs out { $due }.
games-theirs = Waiting for the others
games-lobby = In the lobby
games-paused = Paused. It closes { $due }.
games-kept = No clock. Left idle, it closes { $due }.
games-more = -# And { $count } more
games-discard = Discard a private game
discard-confirm =
    { "**" }Discard this private game?** { $free ->
        [1] It ends without a result.
       *[0] It is past its first three turns, so it counts as lost.
    }
discarded =
    { $free ->
        [1] The game is discarded, without a result.
       *[0] The game is discarded, and counts as lost.
    }
private-too-many = You have { $limit } private games, which is the limit. Finish or discard one.
private-no-clock = A private game has no clock, so it cannot be timed. Choose another ending.
dm-closed = I cannot send you direct messages, so your hand stays here for this game.

## Why not

server-only = That needs other people, in a server or a group DM. Here you can play alone: `/help` tells how.
guest-hidden = Others would not see this here. A moderator can allow **Use External Apps** and **Send Messages** for you, or add me to the server.
blocked-by-automod = This server's AutoMod refused my message, so nothing was posted. It may object to a player's name. A moderator can tell you more.
no-table = There is no table in this channel. Open one with { $commands }.
no-table-but-others = You have no table in this channel. **My games** lists those that you have, and discards a private one.
table-over = That game is over.
channel-busy =
    This channel has a table already: { $link } Join it, or open another table in a different channel or a thread.
    { $terms }
gate-outside = That is in a channel that you cannot see.
gate-shut-out = This server does not let you play in that channel just now. A moderator can tell you why.
gate-may-not-post = You cannot write in this channel, so I do not post here for you.
gate-avoided = This table has no seat for you. You can open your own in another channel.
channel-not-allowed = On this server, games are played in { $channels }.
cannot-post = I cannot post in this channel: ask a moderator to give me **View Channel** and **Send Messages** here, or pick another channel.
cannot-post-thread = I cannot post in this thread: ask a moderator to give me **View Channel** and **Send Messages in Threads** here, or pick another channel.
cannot-post-voice = I cannot post in this voice channel's chat: ask a moderator to give me **Connect** here, or pick another channel.
not-in-thread = I am not in this private thread. Mention { $bot } here, and then try again.
not-a-member = A table needs me as a member of this server. Somebody who manages it can invite me: <{ $link }>
message-gone = That message was just replaced, but your tap counted. `/hand` shows your hand.
file-refused = Discord does not take files here just now. Try again later.
store-damaged = That did not work, because the bot's database is damaged. Tell whoever runs the bot: it needs a backup restored.
thread-locked = This thread is locked: ask a moderator to unlock it, or pick another channel.
too-many-tables = This server has { $limit } open tables, which is the limit. Finish or end one first.
too-many-guest-tables = You host { $limit } tables outside my servers, which is the limit. Finish or end one first.
overloaded = Too many games are running for me to open another just now. Please try again in a few minutes.
too-many-at-once = I am still working on { $limit } of your commands and taps. Wait a moment, then try again.
too-fast = That is more than { $limit } commands and taps in a minute. Wait a minute, then try again.
options-invalid = Those options do not go together. Leave some out and try again.
options-fixed = That variant has a length of its own. Leave out `rounds` and `target`.
not-in-lobby = You have no seat at this table. Tap **Join** to take one.
not-seated = You are not playing in this game. The table offers **Take a seat** while one is free.
not-started = The game has not started yet. You get your hand when it does.
already-seated = You have a seat already. You get your hand when the game starts.
already-started = This game has started. Players tap **My hand**, or give up their seat with `/table leave`.
lobby-full = All { $seats } seats are taken. Open another table in a different channel or a thread.
seats-kept = The free seats are kept for invited friends. One opens { $due } if they do not come.
too-many-computers = This game has { $seats } seats, so it takes { $computers } computers at most beside you.
too-few = This game needs at least { $seats } seats. Wait for someone to join, or tap **Add computer**.
no-computer = There is no computer at this table.
host-only = Only the host can do that. The lobby shows who that is.
host-first = Only the host can do that just now. If they stay away, try again { $due }.
moderator-only = A tournament's table has no host. Only members who can manage messages can do that.
no-way-out = That is not possible in this game, so it goes on.
host-or-moderator-only = Only the host and members who can manage messages can do that.
kick-not-seated = That member has no seat at this table.
kick-has-moved = They have just moved, so nothing was changed. Try again if you still want to kick them.
was-kicked = You were kicked from this table, and cannot rejoin it.
already-playing = You are playing already. Tap **My hand**.
left-for-good = You have left this game, and cannot come back.
no-open-seat = No seat is free.
no-teams = This table plays without teams.
table-elsewhere = You are playing over here: { $links }
finish-agreed-already = The table has agreed to finish already.
finish-not-proposed = Nobody is asking to finish just now.
rematch-outsider = A rematch is for those who played. { $command } opens a game of your own.
move-too-late = The game had moved on, so that tap played nothing.
move-not-yours = That move is not yours to make right now, so nothing was played.
move-repeated = You have already picked that one. It stands.
button-unknown = I do not know that button, so nothing happened. `/table show` brings up the current table.
command-outdated = That command has changed. Restart Discord and try it again.
busy = I am busy with other games. Try again in a few seconds.
restarting = I am restarting, so nothing happened. Your game is safe: try again in a moment.
store-full = That was not saved, because the bot's disk is full. Nothing is lost: tell whoever runs the bot, and try again once there is room.
store-locked = That was not saved, because another program has locked the bot's database. Nothing is lost: try again in a moment.
store-other = That was not saved, because the bot's database reported an error. Nothing is lost: try again, and tell whoever runs the bot if it goes on.
unexpected = Something went wrong on my side. Your game is saved: try again, and tell whoever runs the bot if it goes on.

## Help

help-top =
    ### Hornochse
    Play **6 nimmt!** and **Nichts als Ärger** by tapping buttons. Only you see your cards.
application-description = 6 nimmt! and Nichts als Ärger for game night, with friends or against computers. Type /help to play.
greeting =
    ## 🐮 Hello!
    I host **6 nimmt!** and **Nichts als Ärger**, a Ludo with action cards. You play by tapping buttons, with friends or against computers.
    -# `/help` starts a game at any time. **Set up** is for admins, and can wait.
help-pointer = I don't read the chat, but `/help` starts a game.
host-fault = ⚠️ Hornochse ran into a fault of its own, and carries on. If it happens again, update the bot, or report this where you got it:
host-refused = ⚠️ Discord refused something that Hornochse wanted to show. If it happens again, update the bot, or report this where you got it:
host-second-copy = ⚠️ A second copy of Hornochse seems to be running with this token, and the two disturb each other. Stop one. If you know of no other, reset the token and type `./run setup` in the bot's folder.
host-set-aside = ⚠️ Hornochse could not read a saved game or event, and has set it aside. All others go on. You need not do anything, but please report this where you got the bot:
host-disk = ⚠️ Hornochse cannot save, so games stand still. Free some disk space, and they go on. If there is space, type `./run check` in the bot's folder.
host-backup = ⚠️ Today's backup of Hornochse failed. I try again every hour. The reason and its cure:
help-alone = -# You play against computers, with no clock, and nobody else sees it. A practice game is short and has hints.
help-friends =
    -# A game opens a table in this channel. Friends tap **Join**, and you tap **Start**. You can add computers too.
    -# `/challenge` deals everybody the same cards, to play when they like. `/tournament open` runs a whole evening.
help-small-print =
    -# Type `/` for all commands. I store your id, name, moves and results, never the chat. `/forget-me` removes your id and name.
    -# Hornochse is unofficial, and not connected with the games' publishers.
rules-contents = All pages

## Review

review-title = ### Your costliest choices · { $page } of { $pages }
review-flawless = The expert finds no card or row of yours that it would clearly change.
review-nothing = This game has no choice of your own to judge.
review-outsider = A review is for those who played this game.
review-accuracy = Accuracy: **{ $accuracy }%**
hint = 💡 The expert's choice: **{ $move }**. { $reason }
aerger-hint-hits = It hits { $pawns }.
aerger-hint-home = It brings { $pawns } into the goal.
aerger-hint-out = It brings { $pawns } out of the base.
aerger-hint-escapes = A rival's roll could hit { $pawns } where it stands, but not where it lands.
aerger-hint-advances =
    It moves { $pawns } on by { $number ->
        [1] one square
       *[other] { $number } squares
    }.
aerger-hint-sets-back =
    It sets { $pawns } back by { $number ->
        [1] one square
       *[other] { $number } squares
    }.
aerger-hint-blasts = A roll of { $number } or more hits { $pawns }.
aerger-hint-duels = It is an even chance to send { $pawns } back to base, at the same risk to your own pawn.
aerger-hint-runs = { $pawns } runs on until you roll a 6, or a number that it cannot use.
aerger-hint-sweeps = A roll of { $number } takes it back as far as { $pawns }, to hit there.
aerger-hint-defends = It saves your pawn, and sends { $pawns } back to base instead.
aerger-hint-only = You have no other move.
aerger-hint-card = The expert expects more from this card than from any other move.
aerger-hint-counter = It stops { $card }.
aerger-hint-spare = Of your cards, the expert values this one least.
aerger-hint-random = It picked at random, because any pattern could be beaten.
aerger-hint-keep = By its count, none of your cards gains enough now to be spent.
aerger-hint-board = By its count of the pawns' progress and danger, no other answer does better.
button-train = Train
button-next-puzzle = Next puzzle
button-older-games = Look at older games
train-title = ### Train · { $left } to solve
train-again = -# This puzzle will come again.
train-looking = Looking through your games for puzzles…
train-gone = That puzzle is no longer among yours.
train-none-yet = There is nothing to train in the games looked at so far. You have older ones.
train-done = 🎉 No mistake is left to train. A new game or `/daily` may bring more.
command-daily = Today's round of 6 nimmt! against four experts, the same for everyone
command-challenge = One round of 6 nimmt! with the same cards for all your friends, each when they like
challenge-title =
    { "##" } 6 nimmt! · { $open ->
        [1] Challenge
       *[0] Challenge over
    }
challenge-pitch = Everybody gets the same ten cards against the same four computers. It takes two minutes, and the fewest bullheads 🐮 win.
challenge-from = -# { $name } returns the challenge.
challenge-ends =
    -# { $open ->
        [1] One attempt each, not rated. The board closes { $due }.
       *[0] `/challenge` deals a new one.
    }
challenge-unfinished =
    -# { $open ->
        [1] Begun
       *[0] Not finished
    }: { $names }
challenge-result =
    ### Challenge: { $score } 🐮
    -# The expert takes { $par } 🐮 with your cards.
challenge-over = That challenge is over. `/challenge` deals a new one.
challenge-forgotten = You saw these cards before you asked to be forgotten. `/challenge` deals new ones.
challenge-too-many = You have { $limit } open challenges, which is the limit. Each ends after a week.
challenge-again = Nobody else has played your challenge here yet, so I have moved it down instead of dealing a new one.
challenge-unanswered = Your last challenge here is still waiting for a player: { $link }
challenge-elsewhere = Your friends are over here, so send it from there: { $link }
challenge-returned = The return challenge is out already: { $link }
attempt-over = Your one attempt was not finished in time, so it is not on the board.
attempt-summing-up = -# Working out the expert's score…
attempt-opening = Your cards are being dealt.
compare-play-first = Finish your own attempt first. Then you see what the others picked.
compare-outsider = That is for those who played this challenge.
compare-alone = Nobody else has finished this challenge.
compare-title = ### You { $own } 🐮 · { $name } { $theirs } 🐮
compare-same = You and { $name } chose the same in every turn.
compare-parted = Your picks and { $name }'s first differ in **turn { $turn }**, at these rows:
compare-legend = -# Each turn: your card ↔ theirs. R is a row that was chosen.
compare-row = R{ $row }
daily-result =
    { "**" }Daily deal** · { $date }
    { $grid }
    { "**" }{ $score }** 🐮 · the expert: { $par } 🐮
    Accuracy { $accuracy }% · 🔥 streak { $streak }
daily-next = -# The next deal comes { $due }.
daily-forgotten = You saw today's cards before you asked to be forgotten. The next deal comes { $due }.
daily-board = ### Daily deal · { $date }
button-play = Play
button-daily-week = Daily deal
button-ladders = Leaderboard
daily-week-title =
    ### Daily deal · This week
    -# The most deals first, then the fewest bullheads.
daily-week-line =
    { "**#" }{ $place } { $name }** · { $score } 🐮 in { $deals ->
        [one] one deal
       *[other] { $deals } deals
    }
daily-week-empty = Nobody here has played a deal this week.
daily-not-played = You have no result for that day. `/daily` deals today's round.
daily-no-board = A board holds those who played or shared the day's deal in a server, and there is none here.
achievements-earned = -# 🏅 Achieved by { $earned }
achievement-first-win = First win
achievement-first-win-how = win a game
achievement-regular = Regular
achievement-regular-how = play 25 games
achievement-veteran = Veteran
achievement-veteran-how = play 100 games
achievement-hat-trick = Hat-trick
achievement-hat-trick-how = win three games in a row
achievement-giant-killer = Giant killer
achievement-giant-killer-how = win against three experts
achievement-full-house = Full house
achievement-full-house-how = win at a table of six people or more
achievement-clean-round = Clean round
achievement-clean-round-how = take no bullhead in a round
achievement-stampede = Stampede
achievement-stampede-how = take 30 bullheads in a round
achievement-untouched = Untouched
achievement-untouched-how = at most 10 bullheads in three rounds or more
achievement-comeback = Comeback
achievement-comeback-how = win despite a round of 20 bullheads
achievement-logician = Logician
achievement-logician-how = win the Logic variant
achievement-professional = Professional
achievement-professional-how = win the Professional variant
achievement-all-home = All home
achievement-all-home-how = bring four pawns into the goal
achievement-troublemaker = Troublemaker
achievement-troublemaker-how = hit twenty pawns in a game
achievement-peaceful = Peaceful
achievement-peaceful-how = win with three pawns in goal and no hit
achievement-unbroken = Unbroken
achievement-unbroken-how = win after losing six pawns
achievement-podium = Podium
achievement-podium-how = top three in a tournament of six or more
achievement-champion = Champion
achievement-champion-how = win a tournament of four or more
achievement-under-par = Under par
achievement-under-par-how = beat the expert in the daily deal
achievement-daily-week = Daily week
achievement-daily-week-how = seven daily deals in a row
achievement-daily-month = Daily month
achievement-daily-month-how = thirty daily deals in a row

## Leaderboard

period-all = All time
period-month = This month
period-week = This week
leaderboard-season = Season { $season }
leaderboard-week = Week of { $monday }
leaderboard-past-all = Other seasons
leaderboard-past-month = Other months
leaderboard-past-week = Other weeks
shared-by = -# Shared by { $name }
shared-already = You have shared that here already.
leaderboard-line =
    { "**#" }{ $place } { $name }** · { $rating }
    -# { $games } { $games ->
        [one] game
       *[other] games
    } · { $wins } { $wins ->
        [one] win
       *[other] wins
    } · { $average }
leaderboard-own = Your place:
leaderboard-not-on = Finish a rated game in a channel to get a place. Friendly and private games do not count.
leaderboard-empty = No game of { $game } counts for “{ $when }” on this server. { $command } opens one.
leaderboard-note = -# Only places among two or more people move a rating. It starts at 1000.
unlist-choose = Take off somebody who has left
unlisted = { $name } is off this server's leaderboards until they use a command here again.
unlist-still-here = They are still on this server, so they stay on its leaderboards.
unlist-moderators-only = Only members who can manage messages can do that.

## Stats and history

stats-title = ### Stats · { $name }
stats-team =
    { $size ->
        [1] Alone
       *[other] As a team of { $size }
    }: { $wins } of { $games } won
stats-none =
    { $own ->
        [1] No game on this server has counted for you yet. `/help` gets you started.
       *[0] No game on this server has counted for that member yet.
    }
stats-games = Games: { $games } · wins: { $wins } · streak: { $streak } (longest { $longest })
stats-rounds = Best round: { $best } · worst: { $worst }
stats-versus =
    { $games ->
        [0] You have not played { $name } at this yet.
       *[other] You against { $name }: { $ahead } ahead, { $level } level, { $behind } behind{ $undecided ->
            [0] { "" }
           *[other] , { $undecided } not played out
        }
    }
stats-chart = -# { $game }: rating by rated game, { $first } to { $last }
stats-ratings = Rating: { $ratings }
history-title = ### Recent games
history-title-private = ### Your private games
history-empty-private = You have not finished a private game yet.
stats-own-only = Other people's stats are shown in their server.
stats-only-private = You have finished private games, but none at a table on this server.
stats-no-private = You have not finished a private game yet.
stats-private-title = ### Private stats · { $name }
button-private-stats = Private stats
stats-accuracy =
    { "**" }Accuracy** in { $private ->
        [1] private games of
       *[0] the last games of
    } { $game }: { $marks }%
stats-accuracy-follows = -# Your accuracy is in the next message.
stats-accuracy-none = Your last games had no choice of your own to judge.
stats-daily = **Daily deal:** a streak of { $streak }
stats-achievements = **Achievements:** { $earned } of { $total }
history-empty = Nobody has finished a game on this server yet.
history-empty-player = { $player } has not finished a game on this server yet.
history-of = -# Only those of { $player }
history-void = -# 🚫 Void: this game counts nowhere.
void-confirm = **Void this game?** It then counts in no rating or stats, and the channel is told. This cannot be undone.
void-tournament = Its tournament's standings and podium change with it.
void-done = The game is void. Its leaderboards are being worked out anew.
void-by = 🚫 **Voided by { $name }.** It counts nowhere.
void-already = That game is void already.
void-moderators-only = Only members who can manage messages can void a game.
history-line =
    { "**#" }{ $number } { $game }** · { $when }
    -# { $winners } · { $seats } { $seats ->
        [one] player
       *[other] players
    }{ $void ->
        [1] { " " }· void
       *[0] { "" }
    }
history-choose = Step through a game
history-step = ### { $game } · Step { $step } of { $steps }
history-record = `hornochse replay { $file }` narrates this record.
history-unknown = There is no such finished game on this server. `/history` lists them.
cannot-attach = I cannot send files here: ask a moderator to give me **Attach Files**, or use another channel.

## Preferences, settings and being forgotten

preferences-title = ### Your preferences
preference-dm-hands = Hands by DM
preference-dm-hands-detail = Your hand comes as a direct message and stays up to date, even in games that last days.
preference-nudges = Nudges
preference-nudges-detail = A ping when a game needs your move.
preference-invitations = Invitations
preference-invitations-detail = Friends can have me ping you for a game, a rematch or a return challenge.
preference-all-pings =
    { $on ->
        [0] 🔕 With both off, I never ping you. You may miss your turns, a tournament's check-in and its games.
       *[1] -# With Nudges and Invitations both off, you get no ping at all, not even for a tournament.
    }
preference-avoided = You avoid { $count }. Choose one to undo that.
preference-pictures = Pictures
preference-pictures-detail = Off shows your hand and other private screens as text.
managers-only = Only members who can manage the server can change its settings.
settings-title = ### Server settings
settings-language = **Language of the tables.** Private messages follow each player's own Discord language.
settings-language-auto = Automatic
settings-timer = **Default turn timer**
settings-channels = **Channels for games**, with their threads
settings-channels-all = All channels
settings-threads = A thread for each game
settings-house = House rules: { $game }
settings-season = **Season { $season }**
settings-season-confirm = **Start season { $season }?** All leaderboards and ratings start afresh. History and stats stay. This cannot be undone.
forget-confirm =
    { "###" } Forget me?
    This removes your id and name from everything I store, on every server: your ratings, stats and preferences go, and you leave any game you are in. Other players keep their results, with you as "Former player".

    Messages already posted in Discord stay as they are. **This cannot be undone.**
forget-done = Your id and name are gone from everything I store.
forget-cancelled = Nothing was removed.

## Tournaments

command-tournament = Run a tournament, once or every week
command-tournament-open = Open the sign-up for a tournament of up to 200 people
command-tournament-show = Post the tournament anew at the bottom of the channel
command-tournament-kick = Take somebody out of the tournament (organiser, or Manage Messages)
command-tournament-end = End the tournament early (organiser, or Manage Messages)
option-games = How many games everyone plays (default: 3)
option-seats = About how many sit at a table (default: 5, or 4 for Ärger)
option-starts-in = Minutes until it starts by itself (default: when you tap Start)
button-table = My table
button-watch = Watch
button-other-tables = Other tables
button-next-table = Next table
button-call-off = Call off…
button-confirm-call-off = Confirm: call this table off
button-confirm-leave-table = Confirm: leave this table too
button-standings = Standings
button-csv = Download CSV
button-tournaments = Tournaments
button-confirm-end-tournament = Confirm: end the tournament
button-confirm-end-sign-up = Confirm: call it off
button-confirm-end-series = Confirm: end the series
button-confirm-stake = Confirm: give that up
button-skip = Skip…
button-confirm-skip = Confirm: skip this evening
button-time = Time…
button-name = Name…
button-set-time = Set this time
button-this-evening = Move this evening
button-all-evenings = Move every week
button-to-options = Back
button-open-night = Open it, every week
button-every-week = Every week
button-not-every-week = Stop coming every week
button-not-this-time = Not this time
tournament-terms =
    { $games } { $games ->
        [one] game
       *[other] games
    } at tables of about { $seats }.
tournament-length = A game: { $length }
tournament-games =
    { $games } { $games ->
        [one] game
       *[other] games
    }
tournament-tables-of = Tables of { $seats }
tournament-signed-up = **Signed up: { $count }**
tournament-starts = -# It starts { $due }, and you will be pinged.
tournament-organiser-starts = -# The organiser starts, and you will be pinged. Else the sign-up closes { $due }.
tournament-stage =
    { "**" }Game { $number } of { $games }** · { $tables ->
        [0] over
        [one] one table at play
       *[other] { $tables } tables at play
    }
tournament-next = The next game starts { $due }.
tournament-tables-paused =
    ⏸️ { $count ->
        [one] One table is
       *[other] { $count } tables are
    } paused. **My table** goes on, and the wait ends { $due } at the latest.
tournament-put-off = The next game could not start on time, so it has moved. It starts { $due }.
tournament-line =
    { $medal } { $place }. **{ $name }** · { $points }{ $last ->
        [1] {" "}· counts as last
       *[0] {""}
    }
tournament-line-unplaced = ▫️ { $name } · has not played
tournament-tie-break = -# Equal points go by wins, then by the opponents' points.
tournament-no-result-yet = No table has a result yet.
tournament-earned = **+{ $points }** points, { $total } in all
tournament-table-left-out = -# The tournament was ended during this game, so it gives no points.
tournament-ranking = -# A game gives 100 points for first place and 0 for last. Ties go by wins, then by the opponents' points.
tournament-final = -# { $name } · players: { $people }
tournament-closed = This tournament closed without a result. `/tournament open` opens a new one.
tournament-evening-closed = This evening closed without a result.
tournament-resigned = -# { $name } stepped in as an organiser, and gave up what they had at stake.
tournament-unplayed = This tournament has no winner, because nobody played a game to its end against others. `/tournament open` opens a new one.
tournament-all-void = This tournament has no winner, because its games are void.
tournament-thread = Game { $game } · Table { $table } · Tournament { $number }
tournament-call = Game { $game } of **{ $name }** begins at this table. Tap **My hand**.
tournament-call-here = Game { $game } of **{ $name }** has begun. **My table** opens your hand.
tournament-dropped = You were not there for enough of game { $game }, so you sit out from now on. Tap **Join** to be seated again. Your points stay.
tournament-table = Table { $number }
tournament-watch-which =
    { "###" } Watch a table
    -# The slowest come first.
tournament-progress =
    { "**" }Table { $number }** · turn { $turn } · { $state ->
        [paused] paused
        [computers] computers are playing
       *[waiting] waiting for { $names } · time runs out { $due }
    }
tournament-watch-choose = Choose a table
tournament-nothing-to-watch = No table is at play just now.
tournament-call-off = **Call this table off?** In its first three turns, or while nobody has left it, it is dealt again once. Whoever has left it keeps their 0.
tournament-here = The tournament is here: { $link }
tournament-csv = Places, points, and each game's points.
csv-counts-last = counts as last for stepping in as an organiser
csv-place = place
csv-name = name
csv-points = points
csv-wins = wins
csv-opponents = opponents' average points
csv-game = game { $number }
csv-evening = evening { $number }
csv-note = note
tournament-joined = You are signed up, and will be pinged for each game.
tournament-joined-unpinged = You are signed up, but your preferences keep me from pinging you for it. Be here for the check-in or the start.
tournament-joined-check-in = You are signed up. To get a seat, tap **Check in** when I ping you, 15 minutes before the start.
tournament-joined-last = You are in, but count as last, because you have stepped in as an organiser.
tournament-signed-off = You are no longer signed up.
tournament-joined-late = You will be seated in the next game, and pinged.
tournament-left = You will not be seated again until you tap **Join**. Your points stay.
tournament-leave-table = You will not be seated in another game. **Leave the table that you are at, too?** You would count as last there, and get no points for it.
tournament-kicked = They will not be seated again.
stake-place = your place in this tournament's ranking
stake-points = all your points in the series
stake-title = the champion role
stake-price = This could decide the result, so **you give up { $stakes }**. An organiser with nothing at stake can do it for free.
stake-confirm =
    { "**" }{ $step ->
        [kick] Kick { $name }?
        [time] Change the start at short notice?
        [terms] Change the terms at short notice?
        [counting] Change which evenings count?
       *[end] Go ahead?
    }** { $price }
stake-given-up = -# You stepped in, so you count as last if you play in this tournament.
options-are-fixed = -# It starts within a day. Once others have signed up, whoever changes its terms cannot win it.
tournament-end-sign-up = **Call this tournament off?** Those who have signed up are told.
tournament-end-confirm = **End the tournament now?** Only games that all tables have finished count. Tables past their first three turns play on, without points.
tournament-ended = The tournament is ended.
tournament-called-off = The tournament is called off.
tournament-none = There is no tournament here. `/tournament open` opens one.
tournament-over = That tournament is over. `/history` keeps it.
tournament-busy = This channel has a tournament already: { $link }
tournament-too-many = This server has { $limit } open tournaments, which is the limit.
tournament-seats = A table of this game has { $most } seats at most.
tournament-too-few = A tournament needs two people. Wait for others to tap **Join**.
tournament-full = This tournament has { $limit } people, which is the limit.
tournament-started = The tournament has started already.
tournament-last-game = The last game is under way, so nobody else is seated.
tournament-not-in = You are not in the next game. Tap **Join** to be seated.
tournament-no-table = You have no table just now. You will be pinged for the next game.
tournament-no-more-tables = You have no table, and no more will come in this tournament.
tournament-was-kicked = You were taken out of this tournament, and cannot rejoin it.
tournament-barred = You cannot join this tournament again, because you asked to be forgotten in it.
tournament-kick-unknown = That member is not in this tournament.
tournament-organiser-only = Only the organisers and members who can manage messages can do that.
stats-tournaments = **Tournaments:** { $played } · won: { $won } · on the podium: { $podiums }
tournament-name = { $game } tournament
tournament-when = 📅 **{ $when }**
tournament-unrated = -# Not rated
tournament-will-check-in = -# It starts { $due }. You are pinged 15 minutes before, and must then check in.
tournament-checking-in = **Check in now.** It starts { $due }, with those who have.
tournament-call-check-in =
    Check-in for **{ $name }** is open. Tap **Check in** to get a seat.
    -# It starts { $due }.
tournament-reminder =
    Game { $game } of **{ $name }** starts soon.
    -# It starts { $due }.
tournament-call-new-time =
    { "**" }{ $name }** has a new time.
    It starts on { $when }.
tournament-call-new-terms = **{ $name }** has new terms. It starts { $due }.
tournament-call-off-for-good = **{ $name }** is called off.
tournament-call-moved =
    Game { $game } of **{ $name }** is waiting for everybody. Tap **Ready** if you can play now.
    -# It starts as soon as all are ready at the same time, and otherwise { $due }.
tournament-call-ready =
    Can you play game { $game } of **{ $name }** now? Then tap **Ready**.
    -# It starts as soon as everybody has, and otherwise { $due }. This question ends { $until }.
tournament-call-ready-paused =
    Can you play game { $game } of **{ $name }** now? Then tap **Ready**.
    -# The pause ends as soon as everybody has. This question ends { $until }.
tournament-awaits-ready = ⏳ It starts at once if everybody confirms. Still to confirm: { $names }
tournament-checked-in = You are checked in, and will be pinged at the start.
tournament-ready = You are ready, and will be pinged when the game starts.
tournament-ready-unasked = Noted. Nobody is asking to start early just now, so the game starts at its time.
tournament-ready-started = Everybody is ready, so the game begins. **My table** opens your hand.
tournament-start-early = It is announced for { $when }. It starts now instead only if everybody who has signed up confirms.
check-in-too-late = It is too late for a check-in, because people have been called already or the start is too near. Set a later time first.
tournament-missed-start = The start on { $when } was skipped, because I was offline or could not post here.
tournament-too-few-start = The start on { $when } was skipped, because fewer than two people were there.
tournament-skipped-start = The organiser has skipped the evening of { $when }.
tournament-paused = ⏸️ The organiser has paused the tournament before its next game.
tournament-cannot-go-on = That game has started already, or tables are still at play.
tournament-moved-already = The next game has moved once already, so it cannot be held back again.
tournament-reserved =
    On this server, only moderators{ $has_role ->
        [1] { " " }and { $role }
       *[0] { "" }
    } open tournaments.
weekly-moderators-only = Only moderators and the club's organisers can let an event run on. Choose a number of evenings.
series-end-confirm =
    { "**" }End this series?** This evening does not take place, and no other follows.{ $held ->
        [0] { "" }
       *[other] { " " }The evenings so far decide its podium.
    }
series-skip-confirm = { "**" }Skip this evening?** Those who have signed up are told, and next week's sign-up opens.
series-skipped = The evening is skipped.
series-winners =
    { $count ->
        [0] Nobody wins the series.
        [one] 🏆 **{ $names }** wins the series!
       *[other] 🏆 **{ $names }** share the series!
    }
series-once-confirm = If it happens only once, nobody stays signed up for every week.
tournament-call-new-weekly-time =
    { "**" }{ $name }** has a new time, for every week from now on.
    The next evening starts on { $when }.
tournament-call-new-evening-time =
    { "**" }{ $name }** has a new time, for this evening only.
    It starts on { $when }.
series-call-ended =
    The series **{ $name }** has been ended.
    -# The evening of { $when } is called off, and no other follows.
series-call-too-few = { "**" }{ $name }** does not take place this time, because too few have come.
series-call-skipped =
    { "**" }{ $name }** is skipped this time.
    -# It was to start on { $when }. The sign-up for the week after opens now.
series-moved = -# Only this evening has moved.
series-ended = The series has ended.
series-name = Game night
series-needs-time = A weekly event needs a time first.
series-once = Happens once
series-weekly = Weekly, without an end
series-evenings = Weekly, { $evenings } evenings
series-all-count = All evenings count
series-best =
    { $best ->
        [one] The best evening counts
       *[other] The best { $best } count
    }
series-runs-on = Every week.
series-evening-of =
    Evening { $number } of { $evenings }, one a week.{ $best ->
        [0] { "" }
        [one] { " " }Your best one counts.
       *[other] { " " }Your best { $best } count.
    }
series-ranking =
    -# { $best ->
        [0] All evenings count.
        [one] Each player's best evening counts.
       *[other] Each player's best { $best } evenings count.
    } Ties go by evenings won.
series-regular =
    ✅ You are signed up for this evening and every later one, and will be pinged before each. **Not this time** excuses you for one.
    -# If you answer none of { $silences } in a row, I stop asking.
series-not-regular = You are not signed up for later evenings.
series-excused = You are excused for this evening, and stay signed up for later ones.
series-final = -# The series { $name } is over · evenings: { $evenings }
series-no-result = The series **{ $name }** is over, without a result.
series-died = Too few came on { $evenings } evenings in a row, so the series ends here.
series-csv = Places, points, and each evening's points.
series-goes-on = Next week's sign-up opens as usual. Ending that one ends the series.
series-title =
    ### { $name } · { $of ->
        [0] evenings: { $evenings }
       *[other] after { $evenings } of { $of } evenings
    }
series-line =
    { $medal } { $place }. **{ $name }** · { $points }
    -# Evenings: { $evenings } · won: { $wins }
series-empty = No evening of this series has a result yet.
event-description = Tap Join in { $channel } to get a seat.
switch-check-in = Check-in
switch-rated = Rated
button-check-in = Check in
button-ready = Ready
button-start-now = Start now instead
button-series = Series
button-pause = Pause
button-go-on = End the pause
button-start-game = Start game { $game } now
form-name = Name
form-name-example = Friday night
time-past = That time is past.
time-title = Start
time-zone =
    -# By the server's clock: { $zone }.{ $is_set ->
        [1] { "" }
       *[0] { " " }`/club timezone` changes that.
    }
time-minute = Minute :{ $minute }
time-earlier = Earlier…
time-later = Later…
time-picked = By your own clock: **{ $own }**, { $due }
time-needs-check-in = People need time to check in, so the earliest start is { $earliest }.
time-next-evening = That runs into next week's evening, so only every week can move there.
command-club = Set up a weekly game night, a club channel and a champion role (Manage Server)
option-timezone = The server's time zone: type your city or country, and pick from the list
button-club = Club…
button-night = Game night…
club-title = ### Your club
club-zone =
    { "**" }Time zone.** { $is_set ->
        [1] It is { $now } here. `/club timezone` changes that.
       *[0] None is set, so it is { $now } here. Set one first with `/club timezone`.
    }
zone-unknown = “{ $typed }” is not one time zone that I know. Type your country, and pick one from the list, like Europe/Berlin or America/Chicago.
zone-menu = Choose your time zone
zone-which = That could mean more than one time zone, or is only a part of a name. Nothing is changed yet.
club-channel = **Club channel.** It gets each week's winners, and the daily deal on mornings after somebody played.
club-champion =
    { "**" }Champion role.** { $on ->
        [1] { $role } moves
       *[0] I make a role that is only a name and a colour. It moves
    } to the winner of what a moderator or an organiser has opened.
role-needs-permission = To make the role, I need **Manage Roles**. [Give it to me]({ $link }), and tap again.
role-refused = Discord did not make the role. Try again in a moment.
zone-question =
    { "**" }When do your events start, by the clock of { $zone }?**
    - **{ $same }** is the moment that was announced.
    - **{ $moved }** moves them, unless that time is past. Those who have signed up are told.
switch-champion = Champion role
champion-role = Champion
club-holders = 👑 Held by { $names }
club-follows-evening = For each evening's winner
club-follows-series = For the series' winner, or leader if endless
club-follows-you = That would make you the champion, so only another admin can change it now.
club-organisers = { "**" }Organiser role.** It can run tournaments, as moderators can.
club-none = None
club-openers-all = Anybody may open one
club-openers-moderators = Only organisers open one
club-night = **Game night.** A tournament in this channel every week, with check-in.
club-night-taken = -# This channel has its tournament. For another, use `/club` in another channel.
club-night-open = ✅ **The sign-up is open in this channel.**
club-morning = One round of 6 nimmt!, with the same cards for everyone.
club-yesterday = **The last deal**
club-so-far = **This deal so far**
club-week = ### 🏆 The best of the week of { $monday }
club-season = ### 🏆 The best of season { $season }
trouble-notice = ⚠️ **{ $server }:** { $what } `/club` on that server shows the set-up.
trouble-channel-gone = The club channel is deleted. Choose another.
trouble-channel-closed = I cannot post in the club channel. I need **View Channel** and **Send Messages** there.
trouble-channel-refused = Discord refused my post in the club channel. Check my permissions there.
trouble-role-gone = The champion role is deleted. Switch it on again, and I make a new one.
trouble-role-powers = The champion role carries powers or opens channels, so I do not hand it out. Switch it off and on, and I make one that is only a name and a colour.
trouble-role-no-permission = To move the champion role, I need **Manage Roles**.
trouble-role-too-high = To move the champion role, my own role must stand above it in the server's list.
trouble-role-two-factor = This server requires two-factor authentication for moderation. To let me move the champion role, whoever hosts me must switch that on for their own Discord account.
trouble-event-gone = The channel of a scheduled tournament is deleted, which has ended that event.
trouble-event-closed = I cannot post in the channel of a scheduled tournament, so it does not start. I need **View Channel** and **Send Messages** there.

## 6 nimmt!

command-nimmt = Open a table for 6 nimmt! (2 to 10 players)
nimmt-option-target = The game ends once somebody has this many bullheads (default: 66)
nimmt-option-rounds = Play this many rounds instead of playing to a target
nimmt-option-variant = Which rules to play (default: classic)
nimmt-target-or-rounds = Set either `target` or `rounds`, not both.
nimmt-name = 6 nimmt!
nimmt-pitch = Pick a card in secret, and hope it is not the sixth in its row.
nimmt-variant-classic = Classic
nimmt-variant-tactics = Tactics
nimmt-variant-logic = Logic
nimmt-variant-professional = Professional
nimmt-variant-tactics-professional = Tactics + Professional
nimmt-variant-logic-professional = Logic + Professional
nimmt-variant-even-odd = Even and Odd
nimmt-variant-mountain = Mountain Climbing
nimmt-variant-cow = Jumping Cow
nimmt-variant-flip = Flippin' Digits
nimmt-goal-target = Fewest bullheads 🐮 wins · ends at { $target }
nimmt-goal-rounds =
    Fewest bullheads 🐮 wins · { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
nimmt-finish = The game then ends with this round.
nimmt-end-rounds =
    { $rounds ->
        [one] This was a game of one round.
        [2] Both rounds are played.
       *[other] All { $rounds } rounds are played.
    }
nimmt-end-target =
    { $names } { $count ->
        [one] has
       *[other] have
    } reached { $target } 🐮, which ends the game.
nimmt-margin =
    { $score ->
        [0] Without a single 🐮
       *[other] With only **{ $score }** 🐮
    }{ $lead ->
        [0] .
       *[other] , { $lead } ahead.
    }
nimmt-highlight-comeback = ✨ { $name } was last after round { $round }.
nimmt-highlight-clean = ✨ { $names } took nothing in round { $round }.
nimmt-highlight-round = 💥 { $name } took { $bullheads } 🐮 in round { $round } alone.
nimmt-highlight-take = 💥 { $name } took { $bullheads } 🐮 with the { $card }.
nimmt-score =
    { $score } { $score ->
        [one] bullhead
       *[other] bullheads
    }
nimmt-average = { NUMBER($value, minimumFractionDigits: 1) } bullheads a round
nimmt-stats = { $average }
nimmt-stage = Round { $round }, turn { $turn }
nimmt-stage-draft = Round { $round }, draft
nimmt-pick =
    { "**" }Pick a card.**{ $warned ->
        [1] {" "}💥 costs 🐮.
       *[0] {""}
    }
nimmt-card-spoken =
    { $card } · { $heads } { $heads ->
        [one] bullhead
       *[other] bullheads
    }{ $price ->
        [0] { "" }
       *[other] {" "}· would take { $price }
    }{ $picked ->
        [1] {" "}· picked
       *[0] { "" }
    }
nimmt-picked = **You picked { $card }.** You can still change it.
nimmt-picked-for-you = **A computer picked { $card } for you.** You can still change it.
nimmt-played-alt =
    { $name } has { $score }{ $cards ->
        [0] { "" }
       *[other] , and played { $cards }
    }{ $bullheads ->
        [0] .
       *[other] {" "}for { $bullheads }.
    }
nimmt-length-target = Until somebody has { $target } 🐮
nimmt-length-short = One round · { $time }
nimmt-length-full = Full game · { $time }
nimmt-length-rounds =
    { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
nimmt-holding = -# Your cards: { $cards }
nimmt-take-too-low = **Your { $card } is too low for every row.** Which one do you take?
nimmt-take-no-end = **Your { $card } fits no end of any row.** Which one do you take?
nimmt-take-no-row = **Your { $card } fits no row.** Which one do you take?
nimmt-button-flip = 🔄 Flip…
nimmt-button-back = Back
nimmt-flip-which = **Play a card with its digits swapped.** You can do this once a round.
nimmt-flips-used = -# 🔄 Flip used this round: { $names }
nimmt-reminder-even = -# ⚖️ Row { $row } takes only even cards.
nimmt-reminder-odd = -# ⚖️ Row { $row } takes only odd cards.
nimmt-reminder-mountain = -# ⛰️ Row { $row } runs downwards (then row { $next }).
nimmt-reminder-cow = -# 🐄 The cow fills a place in row { $row }.
nimmt-marker-even = ⚖️ even only
nimmt-marker-odd = ⚖️ odd only
nimmt-marker-mountain = ⛰️ downwards
nimmt-marker-cow = 🐄 cow
nimmt-marker-even-alt = It takes only even cards.
nimmt-marker-odd-alt = It takes only odd cards.
nimmt-marker-mountain-alt = It runs downwards.
nimmt-marker-cow-alt = The cow fills one of its places.
nimmt-choosing = **{ $name }** must choose a row for the { $card }.
nimmt-button-row = Row { $row } · { $bullheads } 🐮
nimmt-draft-now = **Take a card.** You need { $left } more.
nimmt-draft-wait = The others are taking their cards.
nimmt-draft-menu = Cards { $first } to { $last }
nimmt-pool = Cards left to take: { $cards }
nimmt-gone = -# The bright cards have been on the table in this round. The dark ones have not.
nimmt-row-alt =
    Row { $row }: { $cards }; bullheads: { $bullheads }{ $full ->
        [1] ; full.
       *[0] .
    }
nimmt-row-text =
    Row { $row }: { $cards } · { $bullheads } 🐮{ $full ->
        [1] { " " }⚠️ full
       *[0] { "" }
    }
nimmt-reveal = -# Turn { $turn }
nimmt-placed =
    `{ $card }` { $name } → row { $row }{ $left ->
        [1] , left end
       *[0] { "" }
    }
nimmt-took =
    `{ $card }` 💥 **{ $name }** { $why ->
        [sixth] takes row { $row } as its sixth card
        [seventh] takes row { $row } as its seventh card
        [no-end] fits no end, takes row { $row }
        [no-row] fits no row, takes row { $row }
       *[too-low] is too low for every row, takes row { $row }
    }: **+{ $bullheads }** 🐮 { $cards }
nimmt-you-took =
    💥 **You took { $bullheads } 🐮:** your { $card } { $why ->
        [sixth] was 6th.
        [seventh] was 7th.
        [too-low] was too low.
       *[other] fitted nowhere.
    }
nimmt-they-took = -# 💥 { $name } took row { $row }: +{ $bullheads } 🐮
nimmt-you-placed = Your { $card } went to row { $row } for free.
nimmt-your-cow = 💥 **You took { $bullheads } 🐮:** the cow overfilled a row.
nimmt-your-round = 🏁 **Round { $round } cost you { $bullheads } 🐮.**
nimmt-because-only-even = row { $row } was for even cards only
nimmt-because-only-odd = row { $row } was for odd cards only
nimmt-because-downwards = row { $row } ran downwards
nimmt-because-cow = the cow counted as a card
nimmt-because-flipped = flipped, lies as { $card }
nimmt-moved-even = -# ⚖️ Row { $row } now takes only even cards.
nimmt-moved-odd = -# ⚖️ Row { $row } now takes only odd cards.
nimmt-moved-mountain = -# ⛰️ Row { $row } now runs downwards.
nimmt-moved-cow = -# 🐄 The cow jumps to row { $row }.
nimmt-cow-overfills = 🐄 💥 The cow jumps into the full row { $row }, so **{ $name }** takes all but its last card: **+{ $bullheads }** 🐮
nimmt-unplaced = `{ $card }` { $name } …
nimmt-to-place = Still to place in this turn: { $cards }
nimmt-to-place-brief = To place: { $cards }
nimmt-drafted = { $name } takes `{ $card }`
nimmt-draft-end = The last cards start the rows: { $cards }.
nimmt-round-start = -# Round { $round } is dealt. The rows start with { $cards }.
nimmt-round-end = 🏁 **Round { $round } is over:** { $taken }
nimmt-review-turn = **Round { $round }, turn { $turn }.** Your hand: { $hand }
nimmt-review-low =
    Your { $card } fits no row.{ $waiting ->
        [0] {""}
       *[other] {" "}Still to be placed: { $others }
    }
nimmt-review = You played **{ $chosen }**. The expert's **{ $better }** saves **{ NUMBER($difference, minimumFractionDigits: 1) }** bullheads on average.
nimmt-review-row = You took **row { $chosen }**. The expert's **row { $better }** saves **{ NUMBER($difference, minimumFractionDigits: 1) }** bullheads on average.
nimmt-review-fair = -# Judged only on what you could know then, not on how it turned out.
nimmt-now-row = **Row { $row }** costs { $bullheads } { $bullheads ->
        [one] bullhead
       *[other] bullheads
    } now.
nimmt-now-safe = The **{ $card }** is all but safe this turn.
nimmt-now-low = The **{ $card }** fits no row{ $condition }: { $chance }% risk of about { $bullheads } { $bullheads ->
        [one] bullhead
       *[other] bullheads
    }.
nimmt-now-sixth = The **{ $card }** is the sixth card in row { $row }{ $condition }: { $chance }% risk of about { $bullheads } { $bullheads ->
        [one] bullhead
       *[other] bullheads
    }.
nimmt-if-certain = , and no card can come before it
nimmt-if-unchanged = {" "}unless a lower card changes that first
nimmt-if-changed = {" "}if lower cards change the rows first
nimmt-if-landing =
    {" "}if { $cards ->
        [1] one card lands
       *[other] { $cards } cards land
    } there before it
nimmt-if-taken =
    { $cards ->
        [0] {" "}if row { $row } is taken first
        [1] {" "}if one card lands there and row { $row } is taken first
       *[other] {" "}if { $cards } cards land there and row { $row } is taken first
    }
nimmt-keeps = You keep the { $card }, which later takes about { $bullheads } { $bullheads ->
        [one] bullhead
       *[other] bullheads
    } in { $share }% of play-outs.
nimmt-keeps-harmless = You keep the { $card }, which rarely takes a row later.
nimmt-cause-row = **Above all,** row { $row } costs { $more } { $more ->
        [one] bullhead
       *[other] bullheads
    } more at once.
nimmt-cause-now = **Above all,** the { $card } takes { NUMBER($more, minimumFractionDigits: 1) } bullheads more in this turn, on average.
nimmt-cause-kept = **Above all,** the { $card } is dearer to keep than the { $other }.
nimmt-cause-other =
    { "**" }Above all,** after { $is_row ->
        [1] taking row
       *[0] the
    } { $choice } your { $card } goes on to take { NUMBER($worse, minimumFractionDigits: 1) } bullheads on average, instead of { NUMBER($better, minimumFractionDigits: 1) }.
nimmt-cause-none = The play-outs show no single card that accounts for the difference.
nimmt-retry = **Which card would you play now?**
nimmt-retry-row = **Which row would you take now?**
nimmt-retry-good = ✅ **{ $choice }** is as good as anything that the expert finds.
nimmt-retry-bad = **{ $choice }** costs **{ NUMBER($difference, minimumFractionDigits: 1) }** bullheads more than the best.
nimmt-hint-safer = That is { NUMBER($risk, minimumFractionDigits: 1) } on average, against { NUMBER($other, minimumFractionDigits: 1) } for the { $card }.
nimmt-hint-kept = If kept, it later takes about { $bullheads } { $bullheads ->
        [one] bullhead
       *[other] bullheads
    } in { $share }% of play-outs.
nimmt-hint-cheapest = It costs { $bullheads } { $bullheads ->
        [one] bullhead
       *[other] bullheads
    }, and no row is cheaper.
nimmt-hint-dearer = It costs { $bullheads } { $bullheads ->
        [one] bullhead
       *[other] bullheads
    }, { $more } more than row { $row }, but the expert expects to win that back against the others.
nimmt-hint-draft = It did best when the expert completed your hand at random.
nimmt-hint-row = Row { $row }
nimmt-teach-start =
    Bullheads 🐮 are bad. { $is_classic ->
        [1] Each pick goes behind the closest lower card.
       *[0] {""}**Rules** says which row a pick goes to.
    } A row's sixth card takes its 🐮.
nimmt-teach-take = The cheapest row is usually best. Your card starts it anew.
nimmt-rules-basics-title = How to play
nimmt-rules-basics =
    { "**" }Take as few bullheads 🐮 as you can.**
    1. You hold ten cards. Each turn, everyone picks one in secret.
    2. The cards are placed from lowest to highest. Each goes behind the row whose last card is the closest below it.
    3. **The sixth card of a row takes the other five** and starts the row anew. Above, a 45 would take row 2.
    4. **A card below every row's last card** takes a row of its owner's choice. Above, that is any card under 14.
    5. Ten turns make a round. { $rounds ->
        [0] After a round in which somebody reaches { $target }
        [one] After one round
       *[other] After { $rounds } rounds
    }, the lowest score wins.
    -# 55 has 7 bullheads; 11, 22, 33… have 5; 10, 20, 30… have 3; 5, 15, 25… have 2; the rest have 1.
    -# 6 nimmt! is by Wolfgang Kramer, published by AMIGO.
nimmt-rules-example-title = An example turn
nimmt-rules-example =
    The rows ended in 14, 44, 55 and 90, and row 2 was full. Three players reveal **20**, **45** and **61**; the picture shows the result.
    - **20** goes first, behind the 14.
    - **45** belongs behind the 44, but would be the sixth card. Its owner takes 37, 39, 40, 41 and 44, which cost 11 bullheads, and the 45 starts the row anew.
    - **61** goes behind the 55, the closest card below it.

    A ring marks the cards just placed. The red slot is the sixth, and the number beside it is what the row costs.
nimmt-rules-variants-title = Variants
nimmt-rules-variants =
    Choose one with `/nimmt variant`.
    - **Tactics:** only ten cards a player, plus four, are in the deck. Every card you have not seen is in somebody's hand.
    - **Logic:** the same cards lie face up, and players take one in turn until each has ten. The last four start the rows. Our ruling: the first pick moves on one seat each round.
    - **Professional:** a card may also go on a row's left end, if it is below the first card. It goes where the difference is smallest, and a sixth card on either end takes the row. A card that fits no end takes a row of its owner's choice. Our ruling: on equal differences, a right end wins. It combines with Tactics or Logic.
    - **Even and Odd**, **Mountain Climbing**, **Jumping Cow** and **Flippin' Digits** are the fan cards of the anniversary edition. Each has its own page.

    Set `target` for another end than 66, or `rounds` for a fixed number of rounds.
nimmt-rules-even-odd-title = Even and Odd
nimmt-rules-even-odd =
    { "**" }One row takes only even cards, or only odd ones.** All else is as under *How to play*.
    - The marker lies at the row whose last card is lowest. If that card is even, the row takes only even cards; if it is odd, only odd ones.
    - Any other card passes that row by. If it then fits nowhere, its owner takes any of the four rows.
    - Each time a row has been taken, the marker is laid anew.

    Above, the marker shows the last digits that row 1 takes. A 16 goes there, but a 17 fits no row.
    -# A fan card of the anniversary edition. Details may differ from the print.
nimmt-rules-mountain-title = Mountain Climbing
nimmt-rules-mountain =
    { "**" }The row with the mountain runs downwards.** All else is as under *How to play*.
    - That row takes only cards below its last card.
    - A card goes to the row that takes it with the smallest difference. On a tie, the mountain gets it.
    - Each round the mountain starts at row 4. Whenever a row has been taken, it moves on: 4, 3, 2, 1, 2, 3, 4 and so on.

    Above, a 70 goes behind the 83, and so does a 5. A 60 goes behind the 55, which is closer.
    -# A fan card of the anniversary edition. Details may differ from the print.
nimmt-rules-cow-title = Jumping Cow
nimmt-rules-cow =
    { "**" }The cow fills one of a row's five places,** so there the fifth number card takes the row. All else is as under *How to play*.
    - She starts in the row with the lowest card, and has no bullheads.
    - Whenever a card joins her row or starts it anew, she jumps to whichever other row ends lowest.
    - If that row has five cards, the same player takes all but its last, and she jumps again.

    Above, a 20 joins row 1 and sends her to row 2. Its owner takes 37, 39, 40 and 41, and she jumps back to row 1.
    -# A fan card of the anniversary edition. Details may differ from the print.
nimmt-rules-flip-title = Flippin' Digits
nimmt-rules-flip =
    { "**" }Once a round, you may play a card with its digits swapped.** Tap **🔄 Flip…**, then the card. All else is as under *How to play*.
    - 27 counts as 72, 9 as 90, and 90 as 9. Cards from 100 up cannot be flipped.
    - The swapped number decides when the card is placed, and where. Among equal numbers, the flipped card goes first.
    - Once it lies, it counts as printed.

    Above, the 27 went behind the 68 as a 72. Row 3 now ends in 27, so a 30 would follow it.
    -# A fan card of the anniversary edition. Details may differ from the print.

## Nichts als Ärger

command-aerger = Open a table for Nichts als Ärger, Ludo with action cards (2 to 6 players)
aerger-option-ending = When the game ends (default: race)
aerger-option-teams = Play in pairs, with 4 or 6 players (default: off)
aerger-option-cards = Leave the cards out for the plain dice game
aerger-ending-race = Race: first home wins
aerger-ending-timed = Timed: most pawns in goal wins
aerger-ending-deck = Deck: ends with the last card
aerger-ending-turns = Turns: furthest ahead after the last turn wins
aerger-teams-off = No teams
aerger-teams-four = Teams: first to 4 pawns in goal
aerger-teams-three = Teams: ends when a colour has 3 in goal
aerger-cards-on = With cards
aerger-cards-off = Without cards
aerger-drawing-auto = Automatic drawing
aerger-drawing-strict = Strict drawing
aerger-option-counters = How counters are played (default: by themselves, when you are threatened)
aerger-counters-ready = Ready counters: they play themselves
aerger-counters-secret = Secret counters: ask everyone
aerger-hitting-compulsory = Hitting is compulsory
aerger-shortcut-off = No backward shortcut
aerger-lasts = the game lasts { $time }
aerger-length-timed = Timed: { $time }
aerger-length-short = Short game · { $time }
aerger-length-full = Full race · { $time }
aerger-length-turns =
    { $turns ->
        [one] One turn each
       *[other] { $turns } turns each
    }
aerger-own-deck = The server's own deck
aerger-preset-standard = Standard deck
aerger-preset-published = Published cards only
aerger-preset-classic = Old deck of 55
aerger-house-top =
    ### House rules
    New tables on this server play with these. The deck has **{ $cards }** cards.
aerger-house-card = Choose a card to change its copies
aerger-deck-too-small = A deck needs at least 10 cards besides Trio. Add other cards first.
aerger-deck-bottom-half = Take, Give and Law start in the bottom half, so they can be half of the deck at most.
aerger-deck-setbacks = Bomb and Duel can be a quarter of the deck at most, or a race would hardly end.
aerger-minutes-need-timed = A time does not go with that ending.
aerger-turns-need-their-ending = A number of turns does not go with that ending.
aerger-deck-needs-cards = A game without cards cannot end with the deck. Change `ending` or `cards`.
aerger-teams-need-pairs = Teams need 4 or 6 seats, so it takes more players or computers.
aerger-name = Nichts als Ärger
aerger-pitch = Ludo with action cards: race your pawns home, and make trouble on the way.
aerger-score =
    { $score } { $score ->
        [one] pawn
       *[other] pawns
    } in goal
aerger-average = { NUMBER($value, minimumFractionDigits: 1) } hits a game
aerger-stats = Pawns hit: { $hits } · lost: { $losses }
aerger-colour-own = your own
aerger-colour-partner = partner { $name }
aerger-own-pawn = Pawn { $number }
aerger-pawn-spoken =
    { $own ->
        [1] your pawn { $number }
       *[0] { $name }'s pawn { $number }
    }
aerger-pawn-plain = pawn { $number }
aerger-place-distance = { $squares } to go
aerger-steps-shortcut = ⚠️ a shortcut to its goal
aerger-own-pawns = Pawns { $numbers }
aerger-from-base = { $pawn } from base
aerger-place-base = base
aerger-place-entry = entry
aerger-place-square = square { $square }
aerger-place-goal = goal { $depth }
aerger-bomb-square = Square { $square }
aerger-way-hits = hits { $colours }
aerger-way-joins = joins { $colours }
aerger-way-meets = can hit { $colours }
aerger-turn-of = { $emoji } { $name } to play
aerger-waiting = Waiting for { $player }.
aerger-you-are = You: { $emoji }
aerger-standing =
    { $name }: { $pawns } in goal{ $cards ->
        [none] { "" }
        [one] , 1 card
       *[other] , { $cards } cards
    }
aerger-partner = Your partner: { $player }
aerger-teach-start = Bring your pawns around into your goal. A 6 brings one out, and you roll again.
aerger-teach-end =
    After { $ending ->
        [deck] the deck's last card
        [turns] the last turn
       *[timed] the time is up
    }, the most pawns in goal win{ $ending ->
        [turns] , then the most squares.
       *[other] .
    }
aerger-teach-draw =
    { $drawing ->
        [strict] After each roll, tap **Draw** within 6 seconds for a card, until you hold five.
       *[auto] After each roll you draw a card, until you hold five.
    }
aerger-teach-sofort = An ⚡ instant card happens as soon as it is drawn. Nobody can stop it.
aerger-teach-card = You may play a card instead of rolling. Tap it to read it first.
aerger-teach-hit = A hit sends everyone on that square back to base. You may also just join them.
aerger-teach-counter = A counter stops the card, and costs you no turn.
aerger-teach-karate = Karate saves your pawn, and costs you no turn.
aerger-steps =
    { $steps } { $back ->
        [1] back
       *[0] forwards
    }
aerger-button-switches =
    { $spoken ->
        [1] Settings
       *[0] ⚙️
    }
aerger-button-cards = Cards { $faces }
aerger-button-always-roll = Always roll for me
aerger-button-auto-roll =
    Auto-roll: { $on ->
        [1] on
       *[0] off
    }
aerger-auto-roll-hint = -# **Auto-roll** rolls for you while you hold no card.
aerger-ask-me-hint = -# **Ask me** asks you at every opponent's card and every hit on your pawns, while you hold any card. Without it, your counters 🛡️ play themselves.
aerger-waiting-picked = Your pick is in. Waiting for the others.
aerger-deck-left = Deck: { $cards }
aerger-trance =
    -# 🌀 { $name } is hypnotised by { $master } for { $turns ->
        [one] one more turn
       *[other] { $turns } more turns
    }.
aerger-snail = -# 🐌 While in last place, { $name } also moves the opponents' 5s and 6s.
aerger-turn-count =
    Turn { $turn }{ $turns ->
        [0] { "" }
       *[other] /{ $turns }
    }
aerger-overtime = ⏱️ Extra time for { $names }: the next pawn in goal wins.
aerger-progress = Turn { $turn } · { $pawns } in goal
aerger-end-race = One colour has all its pawns in goal, which wins the race.
aerger-end-turns = After the last turn, pawns in goal decide, then squares covered.
aerger-margin =
    { $squares ->
        [0] With **{ $pawns }** { $pawns ->
            [one] pawn
           *[other] pawns
        } in goal.
        [one] By **one square**, level on pawns.
       *[other] By **{ $squares } squares**, level on pawns.
    }
aerger-squares = { $squares } squares
aerger-highlight-losses = ✨ { $name } lost a pawn { $times ->
    [2] twice
   *[other] { $times } times
    }.
aerger-highlight-hits = 💥 { $name } hit { $pawns } pawns.
aerger-end-four = One team has four pawns in goal, which wins.
aerger-end-three = One colour has three pawns in goal, so the team with the most wins.
aerger-end-count =
    That ends the game. The most pawns in goal win{ $can_tie ->
        [1] , and a tie is shared.
       *[0] .
    }
aerger-end-overtime = That pawn decided the extra time.
aerger-ask-gesetz = **Law:** play a card, or sit out.
aerger-ask-turn =
    { $cards ->
        [0] {""}**Your turn.**
       *[other] {""}**Roll, or play a card.**
    }
aerger-ask-move =
    { $player }{ $steps ->
        [0] : { $asked }
       *[other] {" "}moves { $way }. { $asked }
    }
aerger-ask-own-move =
    { $steps ->
        [0] {""}**{ $asked }**
       *[other] {""}**Move { $way }.** { $asked }
    }
aerger-which-pawn = Which pawn?
aerger-hit-or-join = Hit or join?
aerger-which-move = Which move?
aerger-ask-six = **You cannot counter this. Play No Way as a 6 first?**
aerger-ask-window = **Any counter?**
aerger-ask-strike = { $attacker } is about to hit { $pawns }. **Any Karate?**
aerger-ask-draw = { $player } may draw a card.
aerger-ask-discard = { $player } must discard down to two cards.
aerger-ask-secret = Everyone asked picks in secret: tap **My hand**.
aerger-pick-give = **Give a card** to { $player }.
aerger-champion-rule = -# 🏆 Champion: the highest roll moves its sum, or at a tie all others do. A 6 brings a pawn out.
aerger-pick-discard = **Your Diet allows two cards. Which one goes?**
aerger-pick-number = **Pick a number in secret.** If nobody else picks it, you move that far plus 5.
aerger-pick-sign = **Pick a sign in secret.** The winner moves 11.
aerger-number = Number { $number }
aerger-sign-rock = ✊ Rock
aerger-sign-paper = ✋ Paper
aerger-sign-scissors = ✌️ Scissors
aerger-choose-move = Choose a move
aerger-choose = Choose one
aerger-choose-play = How do you play it?
aerger-only-play = Play it?
aerger-choose-own = Which of your pawns?
aerger-choose-near = Near whom?
aerger-choose-square = Which square? Each shows the roll that hits.
aerger-choose-opponent = Who is to roll for you?
aerger-choose-line = In front of which pawn do the others line up?
aerger-choose-driver = Which pawn drives backwards?
aerger-button-roll = Roll 🎲
aerger-button-pass = Pass
aerger-button-stay = Do not move
aerger-button-three-dice = Three dice instead
aerger-button-sit-out = Sit out
aerger-button-draw = Draw
aerger-button-no-draw = No card
aerger-button-back = Back
aerger-button-play = Play { $card }
aerger-button-as-six = Play { $card } as a 6
aerger-button-as-counter = Counter with { $card }
aerger-button-against = { $card } against { $pawn }
aerger-button-automatic =
    { $on ->
        [1] Auto-draw: on
       *[0] Auto-draw: off
    }
aerger-button-ask-me =
    Ask me: { $on ->
        [1] on
       *[0] off
    }
aerger-no-counter = -# You have none. { $switches } can switch these questions off.
aerger-ready-aetsch = -# 🛡️ **{ $card } is ready:** it stops the next card that threatens your pawns, hypnotises you or counters you, if no third player is involved.
aerger-ready-denkste = -# 🛡️ **{ $card } is ready:** it stops the next card that threatens your pawns, hypnotises you or counters you.
aerger-ready-karate = -# 🛡️ **{ $card } is ready:** it sends back the next opponent who hits you.
aerger-kept-back = -# **{ $card } is kept back,** and does not play itself.
aerger-button-keep-back = Keep { $card } back
aerger-button-make-ready = Make { $card } ready
aerger-card-too-late = Another move or the timer came first, so your card was not played. You keep it.
aerger-unplayable = 🚫 **Not now:** { $why }
aerger-why-not-your-turn = it is played on your own turn, in place of rolling.
aerger-why-turn-begun = you have already rolled or played a card this turn.
aerger-why-wait = wait until a turn is about to begin, or a card is announced.
aerger-why-passed = you have passed on this card.
aerger-why-own-card = you cannot counter your own card.
aerger-why-against-aetsch = No Way cannot answer a Gotcha.
aerger-why-third-player = the card just played concerns a third player too.
aerger-why-nothing-to-counter = it answers a card that somebody else has just played.
aerger-why-gesetz = under the Law it cannot serve as a 6.
aerger-why-duell = you and an opponent each need a pawn on the track.
aerger-why-tausch = you and an opponent each need a pawn on the track, on different squares.
aerger-why-marathon = none of your pawns can move any further.
aerger-why-trio = you do not have three pawns that can each move 3.
aerger-why-siebenmeilenstiefel = none of your pawns can move 7 or 14 in full.
aerger-why-geburtstag = nobody else holds a card.
aerger-why-polonaise = you need a pawn on the track, and your foremost must be able to move 5.
aerger-why-rueckwaertsgang = no pawn on the track can move back 4.
aerger-why-startschuss = no pawn stands on an entry square.
aerger-why-hypnose = every opponent is hypnotised already.
aerger-why-polonaise-printed = you need a pawn on the track, and another pawn there that is not yet in line.
aerger-why-schneckenbonus = you must be in last place, and not have the bonus already. Pawns in goal count first, then squares covered.
aerger-why-karate = it answers another player's pawn that hits one of yours.
aerger-why-geisterfahrer = you need a pawn on the track that can move backwards.
aerger-why-hypnotised = you are hypnotised, and play no card until you wake.
aerger-why-passed-hit = you have passed on this hit.
aerger-plays-plain = { $player } plays **{ $card }**.
aerger-plays-duell = { $player } plays **{ $card }**: { $own } challenges { $other }.
aerger-plays-tausch = { $player } plays **{ $card }** to swap { $own } with { $other }.
aerger-plays-steps = { $player } plays **{ $card }**: { $target } goes { $way }.
aerger-stands = So **{ $card }** goes ahead.
aerger-open-again = So **{ $card }** from { $name } is open again.
aerger-plays-aimed = { $player } plays **{ $card }** on { $target }.
aerger-plays-six = { $player } plays **{ $card }** as a 6.
aerger-plays-counter = { $player } counters with **{ $card }**.
aerger-sofort = ⚡ { $player } draws **{ $card }**: *{ $effect }*
aerger-event-voided = 🚫 The { $card } from { $name } is void.
aerger-event-lapsed = The { $card } from { $name } has lost its target, and lapses.
aerger-news-hit-me =
    💥 **{ $own ->
        [1] You hit yourself
       *[0] { $name } hit you
    }:** { $pawns } back to base{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-hit =
    💥 { $own ->
        [1] You
       *[0] { $name }
    } hit { $whom ->
        [0] nobody
       *[other] { $whom }
    }{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-karate =
    🥋 { $own ->
        [1] { "" }**Your Karate saved you** from { $attacker }
       *[0] { $attacker ->
            [0] { "" }**You hit { $name }, who had Karate**
           *[other] { $attacker } hit { $name }, who had Karate
        }
    }: { $pawn } went to base instead.
aerger-news-countered =
    { $own ->
        [1] { "" }**Your { $card } stopped**
       *[0] { $name }'s { $card } stopped
    } { $victim ->
        [0] { "" }**your { $stopped }**
       *[other] { $victim }'s { $stopped }
    }.
aerger-news-played =
    { $own ->
        [1] You
       *[0] { $name }
    } played { $card }{ $target ->
        [0] .
       *[other] { " " }on { $target }.
    }
aerger-news-hypnotised = 🌀 **{ $name } hypnotised you.**
aerger-news-rolls-for =
    🌀 { $own ->
        [1] You had to roll for { $master }.
       *[0] { $name } rolled for you.
    }
aerger-news-swapped =
    { $own ->
        [1] You swapped
       *[0] { "" }**{ $name } swapped**
    } { $own_pawn } with { $other }{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-pushed =
    { $card ->
        [0] { $name }
       *[other] { $own ->
            [1] Your
           *[0] { $name }'s
        } { $card }
    } moved you: { $pawn }{ $way ->
        [0] { "" }
       *[other] , { $way }
    }
aerger-news-moved =
    { $own ->
        [1] You
       *[0] { $name }
    } moved { $pawn }: { $place }{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-home =
    🏁 { $own ->
        [1] { "" }**You got** { $pawn } **into goal**
       *[0] { $name } got { $pawn } into goal
    }{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-rolled =
    You rolled { $dice }{ $stuck ->
        [1] { " " }and could not move.
       *[0] .
    }
aerger-news-instant =
    ⚡ { $own ->
        [1] You
       *[0] { $name }
    } drew **{ $card }**.
aerger-news-drew =
    -# { $giver ->
        [0] You drew
       *[other] From { $giver } you got
    } **{ $card }**{ $gist ->
        [0] .
       *[other] : { $gist }
    }{ $ready ->
        [1] { " " }It plays itself.
       *[0] { "" }
    }
aerger-news-bonus = 🐌 You also get a rival's { $pips }.
aerger-news-sat-out = You sat out.
aerger-news-woke = 🌀 You are awake again.
aerger-news-diet-over = 🥕 Your Diet is over.
aerger-news-bonus-over = 🐌 You are not last, so your bonus ends.
aerger-champion =
    { $count ->
        [one] { $names } has the highest sum.
       *[other] { $names } share the highest sum, so the others move.
    }
aerger-picks = The picks: { $picks }.
aerger-handed =
    { $count ->
        [0] Nobody has a card to hand over.
        [one] One card changes hands.
       *[other] { $count } cards change hands.
    }
aerger-gave = Your { $card } went to { $name }.
aerger-got = You got { $card } from { $name }.
aerger-time-up =
    { $count ->
        [0] ⏱️ Time is up.
       *[other] ⏱️ Time is up, and { $names } are level. The first of them to bring a pawn in wins.
    }
aerger-event-reshuffled = The discards are shuffled into a new deck.
aerger-event-deck-out = That was the last card.
aerger-event-signs-tied = That is the third tie, so nobody moves.
aerger-turns-out = The last turn is played. Pawns in goal decide, then squares covered: { $covered }
aerger-beside = beside { $colours }
aerger-rolls = rolls { $pips }
aerger-moves = moves { $pawn } to { $place }
aerger-swaps = swaps { $own } with { $other }
aerger-shortcut = (back over its entry: a shortcut to the goal)
aerger-event-no-draw = lets the draw pass
aerger-hit = sends { $pawns } back to base 💥
aerger-missed = hits nobody
aerger-drew = draws a card
aerger-drew-card = draws **{ $card }**
aerger-event-stuck = cannot move
aerger-event-stayed = does not move
aerger-event-sat-out = sits out
aerger-event-discarded = discards a card
aerger-discards = discards { $count } cards
aerger-event-diet-over = ends the Diet
aerger-event-woke = wakes from the Hypnosis
aerger-event-bonus-over = loses the Snail Bonus by leaving last place
aerger-rolls-for = plays for { $name } under Hypnosis 🌀
aerger-takes-bonus = says thanks for the { $pips } 🐌
aerger-lines-up = lines up { $pawns } in front of { $pawn }, from square { $square } on
aerger-house-made = house card
aerger-card-champion = Champion
aerger-card-diaet = Diet
aerger-card-chance = Big Chance
aerger-card-gesetz = Law
aerger-card-gib = Give
aerger-card-grossmut = Kindness
aerger-card-knobelrunde = Showdown
aerger-card-nimm = Take
aerger-card-aetsch = Gotcha
aerger-card-denkste = No Way
aerger-card-bombe = Bomb
aerger-card-duell = Duel
aerger-card-marathon = Marathon
aerger-card-trio = Trio
aerger-card-siebenmeilenstiefel = Big Boots
aerger-card-geburtstag = Birthday
aerger-card-polonaise = Parade
aerger-card-rueckwaertsgang = Reverse
aerger-card-startschuss = Starting Gun
aerger-card-tausch = Swap
aerger-card-hypnose = Hypnosis
aerger-card-polonaise-printed = Conga
aerger-card-schneckenbonus = Snail Bonus
aerger-card-karate = Karate
aerger-card-geisterfahrer = Ghost Driver
aerger-effect-champion = All roll two dice. Whoever alone rolls highest may move that far; if the top is tied, all the others move their sums. A 6 brings a pawn out instead.
aerger-effect-diaet = The drawer may hold only two cards 🥕 until they next roll a 1.
aerger-effect-chance = Everyone puts a pawn that is not yet home on the square before the drawer's goal.
aerger-effect-gesetz = For one turn each, nobody rolls: play a card or sit out.
aerger-effect-gib = Everyone hands a card of their choice to the player before them.
aerger-effect-grossmut = The drawer must move somebody else's pawn, by 12 or by three dice. A 6 among those brings out a pawn of their own.
aerger-effect-knobelrunde = All pick 0 to 5 in secret, and a number nobody shares moves that plus 5. Two players play rock-paper-scissors for 11.
aerger-effect-nimm = Everyone takes a card, unseen, from the player before them.
aerger-effect-aetsch = Stops a card just played, unless it also concerns a third player. No Way cannot answer this.
aerger-effect-denkste = Stops a card just played, or gives you a 6 with its extra roll, on anyone's turn.
aerger-effect-bombe = Choose a square and roll. Track pawns within that many squares go back to base, yours too.
aerger-effect-duell = One of your track pawns challenges an opponent's. Both roll, and the lower goes back to base.
aerger-effect-marathon = One of your pawns runs roll after roll, until a 6 or a roll it cannot use. It can hit only where it stops.
aerger-effect-trio = Three of your pawns each move 3. Not in the deck with 5 or 6 players.
aerger-effect-siebenmeilenstiefel = One of your pawns moves 7 or 14.
aerger-effect-geburtstag = Whoever plays it gets a card from everyone else, who choose which.
aerger-effect-polonaise = Each player's leading track pawn moves 5, and nobody is hit.
aerger-effect-rueckwaertsgang = Any pawn on the track moves back 4.
aerger-effect-startschuss = A pawn standing on any entry square moves 5, forwards or back.
aerger-effect-tausch = One of your track pawns trades places with an opponent's, and nobody is hit.
aerger-effect-hypnose = For two turns, an opponent plays no card, and rolls for whoever played this.
aerger-effect-polonaise-printed = All other track pawns line up right in front of one of yours, in their order. Nobody is hit.
aerger-effect-schneckenbonus = While you are last: when an opponent rolls a 5 or 6 on their turn, you move that far too.
aerger-effect-karate = When a pawn hits one of yours, the attacker goes back to base instead.
aerger-effect-geisterfahrer = A track pawn of yours goes back by one roll, and sends all in its way to base, yours too. A 6 brings a pawn out instead, if one waits.
aerger-gist-champion = All roll. The highest roll moves.
aerger-gist-diaet = Only two cards until a 1 is rolled.
aerger-gist-chance = All put a pawn just before this player's goal.
aerger-gist-gesetz = Nobody rolls for one turn.
aerger-gist-gib = All hand on a card of their choice.
aerger-gist-grossmut = This player moves somebody else's pawn.
aerger-gist-knobelrunde = A secret pick decides who moves.
aerger-gist-nimm = All take a card from a neighbour.
aerger-gist-aetsch = Stops a card between two players.
aerger-gist-denkste = Stops a card, or counts as a 6.
aerger-gist-bombe = Hits all pawns near a square.
aerger-gist-duell = Two pawns roll. The loser goes to base.
aerger-gist-marathon = A pawn runs on until a 6 comes.
aerger-gist-trio = Three pawns each move 3.
aerger-gist-siebenmeilenstiefel = A pawn moves 7 or 14.
aerger-gist-geburtstag = One card from everybody, as a present.
aerger-gist-polonaise = Every leading pawn moves 5.
aerger-gist-rueckwaertsgang = Any pawn goes back 4.
aerger-gist-startschuss = A pawn on an entry moves 5, either way.
aerger-gist-tausch = Two pawns trade places.
aerger-gist-hypnose = A rival rolls for the hypnotist for two turns.
aerger-gist-polonaise-printed = All pawns form a line ahead of a chosen one.
aerger-gist-schneckenbonus = While last, move rivals' 5s and 6s too.
aerger-gist-karate = The attacker goes to base instead.
aerger-gist-geisterfahrer = A pawn goes back and hits all in its way.
aerger-rules-example = Blue has rolled a 4 and moved pawn 1 from square 11 to square 15, sending Green's pawn 1 back to its base.
aerger-rules-basics-title = How to play
aerger-rules-basics =
    { "**" }Bring all your pawns around the board and into your goal first.**
    1. On your turn, tap **Roll** or play one card.
    2. A roll moves one pawn. A 6 brings a pawn out of your base, and you roll again.
    3. { $must_hit ->
        [1] Land on an opponent and you **hit**, which sends everything there back to base. Here you must hit if you can.
       *[0] Land on another colour and you choose: **hit**, which sends everything there back to base, or **join**.
    }
    4. { $has_cards ->
        [0] This table plays without cards.
       *[1] After rolling you draw a card, up to five. Tap a card to read it before you play it.
    }

    { "**" }Example, above:** Blue rolled a 4, moved pawn 1 to square 15 and hit Green's pawn 1, which is back in its base. 🏁 counts pawns in goal, and the card beside a name those in hand.
    -# Nichts als Ärger is Frank Stark's card expansion for Mensch ärgere dich nicht.
aerger-rules-details-title = Rolling, hitting and the goal
aerger-rules-details =
    - Up to four players have four pawns each on a ring of 40; five or six have three each on a ring of 48. One pawn starts on the entry.
    - A roll is used in full by one pawn, and must be used if it can be.
    - While your base has pawns, a 6 must bring one out, and a pawn on your entry must move before any other.
    - With no pawn on the track you get three tries for a 6.
    - Pawns may share a square. A hit sends all that were there to base, your own and your partner's too. Pawns you pass are safe.
    - Goal pawns cannot be hit and never leave. They can be jumped, but each goal square holds one, and you cannot overshoot or enter backwards.
    - Drawing after a rolling turn is optional, and a draw you pass up is gone. Dice rolled for a card earn no draw.
aerger-rules-cards-title = Playing and countering cards
aerger-rules-cards =
    A card takes the place of your roll, and only if it can be carried out in full. It may move a pawn out of the base unless it says "track pawn"; the entry is the first step. Pawns it moves may hit, unless it says not.

    A counter in your hand is **ready** 🛡️: it plays itself against the next card that threatens your pawns, hypnotises you or counters you. Tap it to keep it back, or switch on **Ask me** under ⚙️ to decide each time. A counter can be countered. A countered card still costs the turn. **Gotcha** and **No Way** are ANYTIME cards: they cost no turn.
aerger-rules-sofort-title = Instant cards
aerger-rules-sofort = These happen as soon as they are drawn, and nothing counters them. Several players move in turn order from the drawer. For Champion and Kindness, a 6 must bring one of the roller's pawns out of the base. Take, Give and Law start in the bottom half of the deck.
aerger-rules-described-title = Cards known from reviews
aerger-rules-described =
    These printed cards are known to us from reviews: Spielwiese 57 (2000) quotes Hypnosis, Conga and Snail Bonus, and ideen-kommode.de describes Karate and Ghost Driver. The details are our rulings:
    - Under Hypnosis the dice count as the hypnotist's, who chooses the pawn. Nobody draws.
    - A Conga puts one pawn on each square, and none into a goal.
    - A shared last place is enough for the Snail Bonus. It gives no extra roll, and asks only where there is a choice.
    - Karate costs no turn and can be countered. It saves every pawn that was being hit, also by a Ghost Driver, but is no help against a Bomb or a Duel.

    Those that this deck has follow here.
aerger-rules-house-title = House cards
aerger-rules-house = These effects are our own, though some cards have the name of a printed one whose text we do not have.
aerger-rules-counts =
    The deck here has **{ $cards }** cards: **{ $printed }** with their printed effect, **{ $described }** as reviews describe them, and **{ $house }** with effects of our own.
    -# How many copies each card has is not from the printed game. A server can set its own in `/settings`.
aerger-rules-options-title = Table options
aerger-rules-options =
    - `ending` **Race:** the first with all pawns in goal wins. **Timed:** when the time is up, most pawns in goal wins; if some are level, the first of them to bring a pawn in. **Deck:** the game ends with the last card drawn; most pawns in goal wins, and ties share. **Turns:** everyone has the same number of turns, which **Options** in the lobby sets. Unless somebody wins the race first, most pawns in goal wins, then most squares covered.
    - `teams`, for 4 or 6 players, partners opposite. **Four:** the first pair with 4 pawns in goal wins. **Three:** the game ends when one colour has 3 in goal; the pair with most wins, and ties share.
    - `cards` can be left out, for the plain dice game.
    - `counters` **Ready:** counters play themselves. **Secret:** everybody starts with **Ask me**. Either way, nobody can tell who holds one.
    - House rules, in `/settings`: the deck; **compulsory hitting** (of the moves that you can make, you must choose one that hits an opponent); **no backward shortcut** (no pawn moves backwards over its own entry; Swap and Conga are no moves, and stay allowed).
    - Cards are drawn for you, unless you switch that off under ⚙️. With the house rule **strict drawing**, tap Draw within 6 seconds or lose it.

    Behind the winner, places go by pawns in goal, then by squares covered.
aerger-rules-rulings-title = Our rulings
aerger-rules-rulings =
    Where the published rules are silent, these decisions are ours:
    - A 6 brings a pawn out even if your entry is taken. The duty to clear the entry binds dice, not cards.
    - If three tries bring no 6, only the last can be used, by a goal pawn.
    - A goal square holds one pawn, pawns may move up inside, and none may overshoot.
    - A pawn moved back across its own entry is at the end of its lap, and may go on into the goal.
    - A move whose length comes from dice or another's card lapses if no pawn can make it.
    - A 6 for Champion, Kindness or Ghost Driver is spent on bringing a pawn out; the other dice move as one sum, with no extra roll.
    - ANYTIME cards are played when a turn is about to begin, or in a counter window. A card whose target is gone by then lapses.
    - A card concerns its player and all whose pawns or hands it names or could reach. A counter can be countered, and a countered card costs the turn.
    - Cards gained through a card may exceed five, but not a Diet.
    - Big Chance uses the drawer's goal. Under the Law, No Way is no 6, and you may always sit out.
    - Rock-paper-scissors goes on until one wins; with a set number of turns, the third tie ends it and nobody moves. A Marathon's closing 6 is not moved.
    - In teams of four, both colours' pawns count together.

## Beat the Buffalo

nimmt-variant-buffalo = Beat the Buffalo (together)
buffalo-name = Buffalo
buffalo-pitch = One to six people play one round together. Take fewer bullheads than the buffalo.
buffalo-too-many = Beat the Buffalo is for six players at most.
buffalo-score =
    Team **{ $team }**{ $factor ->
        [1] {""}
       *[other] {" "}(counted double)
    } · 🦬 Buffalo **{ $buffalo }**
buffalo-goal = The team wins with fewer 🐮 than the buffalo.
buffalo-face-up =
    -# Special cards: { $cards }{ $more ->
        [0] {""}
       *[other] , and { $more } face down
    }
buffalo-lies-stop = -# 🛑 Row { $row } is stopped.
buffalo-lies-take7 = -# 7️⃣ Row { $row } has room for six cards.
buffalo-outlook = Like this, the team takes **{ $team }** 🐮 and the buffalo **{ $buffalo }**.
buffalo-confer = **Use a special card, or pass.**
buffalo-confer-lift = **Open a stopped row, or pass.**
buffalo-conferring = The team may use a special card. The cards are placed once everybody has passed.
buffalo-passed = You have passed. The cards are placed once everybody has.
buffalo-sorting = { $name } is putting the cards in order.
buffalo-button-pass = Pass
buffalo-button-sort = Use it
buffalo-button-lift = Open row { $row }
buffalo-special-take7 = Take 7
buffalo-effect-take7 = A row has room for six cards until it is next taken.
buffalo-used-take7 = ✨ { $name } lays **Take 7** on row { $row }.
buffalo-special-stop = Stop
buffalo-effect-stop = A row is closed until you open it in a later turn.
buffalo-used-stop = ✨ { $name } lays **Stop** on row { $row }.
buffalo-special-replace = Replace
buffalo-effect-replace = Take your card back, and play another in its place in the order.
buffalo-used-replace = ✨ { $name } uses **Replace**, and plays the { $card } instead.
buffalo-special-insert = Insert
buffalo-effect-insert = One of the team's cards goes into any row at once.
buffalo-used-insert = ✨ { $name } uses **Insert**: the { $card } goes into row { $row }.
buffalo-special-push = Push
buffalo-effect-push = A card moves from one row into another.
buffalo-used-push = ✨ { $name } uses **Push**: the { $card } moves to row { $row }.
buffalo-special-first = First
buffalo-effect-first = One of the team's cards is placed before all others.
buffalo-used-first = ✨ { $name } uses **First** on the { $card }.
buffalo-special-last = Last
buffalo-effect-last = One of the team's cards is placed after all others.
buffalo-used-last = ✨ { $name } uses **Last** on the { $card }.
buffalo-special-sort = Sort
buffalo-effect-sort = Put this turn's cards in any order, the buffalo's too.
buffalo-used-lift = ✨ { $name } opens row { $row } again.
buffalo-sorted = ✨ { $name } uses **Sort**: { $cards }.
buffalo-overfilled = 💥 That overfills row { $row }, and the team takes all but its last card: **+{ $bullheads }** 🐮
buffalo-which-replace = Which card do you play instead?
buffalo-which-insert = Which card goes into a row at once?
buffalo-which-push = Which card moves?
buffalo-which-first = Which card is placed first?
buffalo-which-last = Which card is placed last?
buffalo-sort-first = **Sort:** Which card is placed first?
buffalo-sort-next = **Sort:** So far { $cards }. Which card comes next?
buffalo-which-row =
    { $named ->
        [1] Into which row does the { $card } go?
       *[0] On which row?
    }
nimmt-team-result =
    { $won ->
        [1] 🎉 The buffalo is beaten!
       *[0] 🦬 The buffalo wins.
    }
nimmt-team-stats = **Against the buffalo** 🦬
nimmt-rules-buffalo-title = Beat the Buffalo
nimmt-rules-buffalo =
    One to six people play one round together. The buffalo plays the top card of his pile each turn. If it fits no row, he takes the cheapest, and of equally cheap ones the one that ends highest.
    All that you take goes on one pile, which counts double for one or two players. You win with fewer 🐮 than he has. No rating changes.
    From two players up you get special cards, of which two lie face up. After the reveal anybody may use one, and the cards are placed once all have passed. If **Insert** or **Push** overfills a row, you take all but its last card.
