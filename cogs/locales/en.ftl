### English, in Fluent syntax (projectfluent.org). Text is Discord markdown.
### Names arrive escaped. A flag such as $full is 1 or 0.

## Small words

list-and = { $most } and { $last }
duration-seconds = { $count } seconds
duration-minutes = { $count } minutes
duration-hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
name-computer = Computer { $number }
name-forgotten = Former player
level-easy = Easy
level-normal = Normal
level-expert = Expert
unrated = unrated

## Commands and options: at most 100 characters each

command-hand = Show your hand, privately
command-table = Manage the table in this channel
command-table-show = Post the table anew at the bottom of the channel
command-table-leave = Give up your seat; a computer plays on
command-table-kick = Remove a player (host, or Manage Messages)
command-table-end = End the game without a result (host, or Manage Messages)
command-help = Start playing in a minute
command-rules = The rules of a game, with an example turn
command-leaderboard = This server's best players
option-computers = How many computer players sit down with you
option-level = How well the computers play (default: normal)
option-timer = Seconds for a turn, from 15 to 86400 (24 hours)
option-kick-player = Who loses their seat
option-game = Which game
option-period = All time, this month or this week

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add computer
button-remove-computer = Remove computer
button-hand = My hand
button-back-again = I'm back
button-rematch = Rematch
button-review = Review
button-previous = Previous
button-next = Next
button-rules = Rules: { $game }
button-read-on = Next: { $page }

## Lobby, table and hand

lobby-timer = { $time } a turn
lobby-seats = **Seats: { $taken } of { $seats }**
lobby-host = host
lobby-closes = -# The host starts. Left idle, this lobby closes { $due }.
opened-in-thread = A table for **{ $game }** is open in { $thread }.
rematch-joined = You have a seat in the rematch: { $link }
table-waiting = ⏳ Waiting for { $names } · time runs out { $due }
table-thinking = ⏳ The computers are playing…
table-time-up = -# The agreed time ends { $due }.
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
hand-title = Your hand
hand-where = -# At the table in { $channel }
hand-deadline = -# Time runs out { $due }.
hand-away = 💤 You are away, and a computer is playing for you.
hand-gone = You have no seat in this game any more.
paused-away = ⏸️ **Paused:** everyone is away. Tap **I'm back** to play on. The game closes unrated { $due }, or when someone opens a new one here.
paused-access = ⏸️ **Paused:** I cannot post in this channel. Ask a moderator to give me access again, then tap **I'm back**. The game closes unrated { $due }.
closed-idle = This lobby closed because nobody started the game. { $command } opens a new one.
closed-empty = Everyone has left, so this table is closed. { $command } opens a new one.
closed-ended = This table was ended early and is not rated. { $command } opens a new one.
closed-abandoned = Nobody came back for a day, so this game closed unrated. { $command } opens a new one.
closed-replaced = This paused game gave way to a new one, and is not rated.
closed-vanished = This table closed unrated because I lost its channel. { $command } opens a new one.
final-title = { $game } · Final standings
final-winners =
    { $count ->
        [one] 🏆 **{ $names }** wins!
       *[other] 🏆 **{ $names }** share the win!
    }
final-line = { $medal } { $place }. **{ $name }**{ $mark } · { $score }
final-leavers = -# 🚪 Leaving counts as last.
replay-unfinished = The record stops before the end of the game.
left-game = You have left. A computer plays your seat, and you count as last.
left-table = You have left the table.
kicked = { $name } has lost their seat.
ended = The table is closed, without a result.
nudge = { $player }, the table is waiting for you: { $link } Time runs out { $due }.
dm-closed = I cannot send you direct messages, so your hand stays here for this game.

## Why not

server-only = Games are played in a server's channel. Use this command there; `/help` tells how.
no-table = There is no table in this channel. Open one with { $commands }.
table-over = That game is over.
channel-busy = This channel has a table already: { $link } Join it, or open yours in another channel or a thread.
channel-not-allowed = On this server, games are played in { $channels }.
cannot-post = I cannot post in this channel: ask a moderator to give me **View Channel** and **Send Messages** here, or pick another channel.
cannot-post-thread = I cannot post in this thread: ask a moderator to give me **View Channel** and **Send Messages in Threads** here, or pick another channel.
thread-locked = This thread is locked: ask a moderator to unlock it, or pick another channel.
too-many-tables = This server has { $limit } open tables, which is the limit. Finish or end one first.
too-fast = That is more than { $limit } commands and taps in a minute. Wait a minute, then try again.
options-invalid = Those options do not go together. Leave some out and try again.
not-in-lobby = You have no seat at this table. Tap **Join** to take one.
not-seated = You are not playing in this game. Watch the table and join the next one, or open your own in another channel.
not-started = The game has not started yet. You get your hand when the host taps **Start**.
already-seated = You have a seat already. The game begins when the host taps **Start**.
already-started = This game has started. Players tap **My hand**, or give up their seat with `/table leave`.
lobby-full = All { $seats } seats are taken. Open another table in a different channel or a thread.
too-few = This game needs at least { $seats } seats. Wait for someone to join, or tap **Add computer**.
no-computer = There is no computer at this table.
host-only = Only the host can do that. The lobby shows who that is.
host-or-moderator-only = Only the host and members who can manage messages can do that.
kick-not-seated = That member has no seat at this table.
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
store-other = That was not saved, because the bot cannot write to its disk. Nothing is lost: try again, and tell whoever runs the bot if it goes on.
unexpected = Something went wrong on my side. Your game is saved: try again, and tell whoever runs the bot if it goes on.

## Help

help-top = ### Hornochse · games for game night
help-steps =
    1. Type a game's command. To play alone, set `computers` to 3.
    2. Friends tap **Join**, then you tap **Start**.
    3. Your hand appears below, for your eyes only. Tap a button on it to play. Lost it? Tap **My hand** or type `/hand`.

    Miss two turns and a computer takes over until you tap **I'm back**.
help-more =
    -# `/table` show, leave, kick or end · `/leaderboard`
    -# Hornochse is unofficial, and not connected with the games' authors or publishers.
rules-contents = All pages

## Leaderboard

period-all = All time
period-month = This month
period-week = This week
leaderboard-title =
    { "###" } { $game } · { $period }{ $season ->
        [1] { "" }
       *[other] { " " }· Season { $season }
    }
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
leaderboard-not-on = Finish a game to get a place of your own.
leaderboard-empty = No finished games here yet. { $command } opens one.
leaderboard-note = -# Only places among two or more people move a rating. It starts at 1000.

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
nimmt-goal-target = Fewest bullheads 🐮 wins · ends at { $target }
nimmt-goal-rounds =
    Fewest bullheads 🐮 wins · { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
nimmt-ranking = The lowest score wins, and ties share a place. The chart shows bullheads by round; each line ends in its player's place.
nimmt-score =
    { $score } { $score ->
        [one] bullhead
       *[other] bullheads
    }
nimmt-average = { NUMBER($value, minimumFractionDigits: 1) } bullheads a round
nimmt-stage = Round { $round }, turn { $turn }
nimmt-stage-draft = Round { $round }, draft
nimmt-pick = **Pick a card.**
nimmt-picked = **You picked { $card }.** You can change it until the last pick is in.
nimmt-holding = -# Your cards: { $cards }
nimmt-take-too-low = **Your { $card } is too low for every row.** Which one do you take?
nimmt-take-no-end = **Your { $card } fits no end of any row.** Which one do you take?
nimmt-choosing = **{ $name }** must choose a row for the { $card }.
nimmt-button-row = Row { $row } · { $bullheads } 🐮
nimmt-draft-now = **Take a card.** You need { $left } more.
nimmt-draft-wait = The others are taking their cards.
nimmt-draft-menu = Cards { $first } to { $last }
nimmt-pool = Cards left to take: { $cards }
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
nimmt-chart = Bullheads after each round
nimmt-reveal = -# Turn { $turn }
nimmt-placed =
    `{ $card }` { $name } → row { $row }{ $left ->
        [1] , left end
       *[0] { "" }
    }
nimmt-took-sixth = `{ $card }` 💥 **{ $name }** takes row { $row } as its sixth card: **+{ $bullheads }** 🐮
nimmt-took-chosen = `{ $card }` 💥 **{ $name }** is too low for every row, takes row { $row }: **+{ $bullheads }** 🐮
nimmt-took-no-end = `{ $card }` 💥 **{ $name }** fits no end, takes row { $row }: **+{ $bullheads }** 🐮
nimmt-unplaced = `{ $card }` { $name } …
nimmt-drafted = { $name } takes `{ $card }`
nimmt-draft-end = The last cards start the rows: { $cards }.
nimmt-round-start = -# Round { $round } is dealt. The rows start with { $cards }.
nimmt-round-end = 🏁 **Round { $round } is over:** { $taken }
nimmt-rules-basics-title = How to play
nimmt-rules-basics =
    { "**" }Take as few bullheads 🐮 as you can.**
    1. You hold ten cards. Each turn, everyone picks one in secret.
    2. The cards are placed from lowest to highest. Each goes behind the row whose last card is the closest below it.
    3. **The sixth card of a row takes the other five** and starts the row anew. Above, a 45 would take row 2.
    4. **A card below every row's last card** takes a row of its owner's choice. Above, that is any card under 14.
    5. Ten turns make a round. After a round in which somebody reaches 66, the lowest score wins.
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

    Set `target` for another end than 66, or `rounds` for a fixed number of rounds.
