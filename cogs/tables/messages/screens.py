"""What the table's message and each hand show: a function of the stored table."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial

from discord import ButtonStyle

from cogs.core.runtime import clock
from cogs.core.screens.components import (
    BLUE,
    GREEN,
    GREY,
    RED,
    Button,
    ButtonRow,
    Component,
    Screen,
    framed,
    rows,
)
from cogs.core.screens.controls import button_id
from cogs.tables.flow.attendance import is_at_risk
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.flow.seating import open_seats
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.hooks import Hooks
from cogs.tables.messages.final import final_screen
from cogs.tables.messages.game_screen import game_screen, scene_of, with_latest
from cogs.tables.messages.lobby import lobby_screen, terms
from cogs.tables.scene import AnyScene, Page
from cogs.text.catalogue import Words
from cogs.text.lines import countdown, lines
from data.kinds import PRIVATE_DAYS, Kind, SetDeal

_FADED = 0x6D7178


class TableScreens:
    def __init__(self, live: LiveTable, ui: AnyGameUI, features: Sequence[Hooks]) -> None:
        self.live = live
        self.ui = ui
        # Whether the channel accepts pictures.
        self.pictures = True
        # The ask at which the table has been waiting for a while.
        self.lull_at: int | None = None
        self._features = features
        # The question at which each seat was first shown each rule. A restart teaches them once more.
        self._taught_at: dict[tuple[int, str], int] = {}

    @property
    def words(self) -> Words:
        """The language of the public table."""
        return self.live.words_in(self.live.table.locale)

    @property
    def _deadline(self) -> str:
        return countdown(self.live.table.clock.deadline or 0)

    def table(self) -> Screen:
        words, stored, ui = self.words, self.live.table, self.ui
        if stored.kind.is_personal:
            return self._faded(words, words("closed-kept", days=PRIVATE_DAYS))
        if stored.phase == "lobby":
            return lobby_screen(stored, ui, words)
        if stored.phase == "closed":
            return self._closed(words)
        pictures = self.pictures and not self.live.services.outbox.pictures.is_refused(stored.channel_id)
        scene = with_latest(ui, scene_of(self.live, words, None, has_picture=pictures))
        if stored.phase == "finished":
            return self._final(scene, with_rematch=True)
        page = ui.table(scene)
        buttons = [self._button(words, "hand", "hand", GREY if page.controls else BLUE)]
        if stored.phase == "paused" or any(seat.is_person and seat.away for seat in stored.seats):
            buttons.append(self._button(words, "back-again", "back", GREEN))
        if open_seats(stored):
            buttons.append(self._button(words, "take-seat", "sit"))
        buttons.append(self._button(words, "story", "story"))
        if stored.kind.is_open_to_all and not stored.kind.has_only_tokens:
            buttons.append(self._button(words, "tell-me", "next"))
        if stored.phase == "paused":
            page = page._replace(prompt=self._pause_text(words), controls=[])
        else:
            may_lag = words("table-may-lag") if stored.kind.has_only_tokens else None
            page = page._replace(prompt=lines(page.prompt, self._waiting_text(scene), may_lag))
            page = self._with_vote(page, scene)
        return game_screen(ui, scene, page, ui.position(scene), buttons, f"### {page.title}")

    def hand(
        self,
        user_id: int,
        words: Words,
        path: tuple[str, ...] = (),
        note: str | None = None,
        is_direct: bool = False,
        is_picture_refused: bool = False,
    ) -> Screen:
        stored, ui = self.live.table, self.ui
        seat = stored.seat_of(user_id)
        if seat is None:
            has_resigned = stored.kind.is_personal and stored.phase == "finished"
            return framed(words("discarded", free=0) if has_resigned else words("hand-gone"), accent=_FADED)
        if stored.phase == "closed":
            return self._closed(words)
        pictures = self.live.services.store.settings.player(user_id).pictures and (is_direct or self.pictures)
        scene = scene_of(self.live, words, seat, path, pictures and not is_picture_refused)
        warning = note and f"> {note}"
        if stored.phase == "finished":
            return self._final(scene, with_rematch=stored.kind.is_personal or not is_direct, warning=warning)
        page = ui.hand(scene if stored.phase == "playing" else scene._replace(awaited=()))
        if not note and self._is_learning(user_id) and (rule := self._new_rule(scene, user_id)):
            warning = f"-# 🎓 {rule}"
        is_away = stored.phase == "paused" or stored.seats[seat].away
        where = words("hand-where", channel=f"<#{stored.channel_id}>")
        page = page._replace(
            prompt=lines(
                warning,
                page.prompt,
                *self._small_print(scene, seat, page.title),
                where if is_direct and not stored.kind.is_personal else None,
            ),
            controls=[
                *page.controls,
                *rows([self._button(words, "back-again", "back", GREEN)] if is_away else []),
            ],
            folded=() if is_away else page.folded,
        )
        # A step's page does not show the open question, so the story must.
        told = scene._replace(awaited=()) if page.is_step else scene
        tools = [] if page.is_step else self._tools(scene, page)
        return game_screen(ui, told, self._with_vote(page, scene), ui.position(scene), tools)

    def _tools(self, scene: AnyScene, page: Page) -> list[Button]:
        """Short buttons, which fit one row on a phone."""
        button = partial(self._button, scene.words)
        down = button("move-down", "hand")
        down = down if scene.is_spoken else down._replace(label="⬇️")
        last = button("hint", "hint") if self._offers_hint(scene) else down
        return [
            button("story", "story"),
            button("table-rules", "table-rules"),
            *filter(None, [page.tool]),
            last,
        ]

    def _offers_hint(self, scene: AnyScene) -> bool:
        tutor, is_asked = self.ui.tutor, scene.ask and scene.ask.awaited
        return bool(self.live.table.kind.has_hints and is_asked and tutor and tutor.has_hint(scene))

    def _small_print(self, scene: AnyScene, seat: int, stage: str) -> Iterator[str | None]:
        """The small lines that tell the player their standing at the table, and what is at stake."""
        table, words, ask = self.live.table, scene.words, scene.ask
        if table.phase == "paused":
            yield self._pause_text(words)
        elif table.seats[seat].away:
            yield words("hand-away")
        elif ask and ask.chosen and self.lull_at == ask.id:
            yield self._awaited_text(scene)
        is_timed = table.phase == "playing" and table.kind.has_clock and ask and ask.awaited
        due = words("hand-deadline", due=self._deadline, spoken=int(scene.is_spoken)) if is_timed else None
        yield f"-# {' · '.join(filter(None, [stage, due]))}"
        yield self._called_text(scene)
        if table.clock.time_up_at and table.phase == "playing":
            yield words("table-time-up", due=countdown(table.clock.time_up_at))
        if table.seats[seat].has_new_terms:
            yield lines(words("hand-new-terms"), terms(table, self.ui, words, with_length=False))
        knows_of_hints = table.play.was_hinted or table.kind.teaches or table.seats[seat].has_moved
        if self._offers_hint(scene) and not knows_of_hints:
            yield words("hand-hint-costs")
        yield reminder(table.kind, words)
        yield self._attendance_text(words, seat)

    def watched(self, words: Words, pictures: bool, buttons: Sequence[Button]) -> Screen:
        """The table as a spectator sees it, with these buttons. The red ones go when the game ends."""
        stored, ui = self.live.table, self.ui
        ways_on = [button for button in buttons if button.style != RED]
        if stored.phase == "closed":
            return framed(self._closed(words), ways_on)
        scene = with_latest(ui, scene_of(self.live, words, None, has_picture=pictures))
        if stored.phase == "finished":
            final = self._final(scene, with_rematch=False)
            return framed(*(part for part in final.parts if not isinstance(part, ButtonRow)), ways_on)
        page = ui.table(scene)
        status = self._pause_text(words) if stored.phase == "paused" else self._waiting_text(scene)
        page = page._replace(prompt=lines(page.prompt, status), controls=[])
        return game_screen(ui, scene, page, ui.position(scene), buttons, f"### {page.title}")

    def moved_hand(self, words: Words) -> Screen:
        return framed(words("hand-moved"), *hand_button(words, self.live.table.id), accent=_FADED)

    def rehearse(self) -> None:
        """Build every screen once: a saved game that cannot be shown raises here, not in mid-play."""
        self.table()
        for seat in self.live.table.seats:
            if seat.user_id and self.live.table.in_game:
                self.hand(seat.user_id, self.words)

    def _is_learning(self, user_id: int) -> bool:
        table = self.live.table
        return table.kind.teaches or any(each.is_new_to(table.game, user_id) for each in self._features)

    def _new_rule(self, scene: AnyScene, user_id: int) -> str | None:
        rules = self.ui.tutor.teach(scene) if self.ui.tutor else ()
        first_at = self._taught_at.setdefault
        return next((rule for rule in rules if first_at((user_id, rule), scene.ask_id) == scene.ask_id), None)

    def _final(self, scene: AnyScene, with_rematch: bool, warning: str | None = None) -> Screen:
        return final_screen(self.live, self.ui, scene, self._features, with_rematch, warning)

    def _closed(self, words: Words) -> Screen:
        table = self.live.table
        reason = (
            "tournament" if table.kind.must_finish else "private" if table.kind.is_personal else table.reason
        )
        return self._faded(words, words(f"closed-{reason}", command=f"`/{table.game}`"))

    def _faded(self, words: Words, text: str) -> Screen:
        return framed(f"### {words(f'{self.live.table.game}-name')}", text, accent=_FADED)

    def _with_vote(self, page: Page, scene: AnyScene) -> Page:
        table, words = self.live.table, scene.words
        if not table.play.finish_votes or table.phase != "playing":
            return page
        missing = words.listed(scene.names[at] for at in table.voters if at not in table.play.finish_votes)
        question = words("finish-vote", finish=words(self.ui.finishing), names=missing)
        answers = [Button(words("button-play-on"), button_id("agree", table.id, 0))]
        if scene.seat not in table.play.finish_votes:
            answers.insert(0, Button(words("button-agree"), button_id("agree", table.id, 1), BLUE))
        return page._replace(prompt=lines(question, page.prompt), controls=[*page.controls, *rows(answers)])

    def _attendance_text(self, words: Words, seat: int) -> str | None:
        table = self.live.table
        counts = table.play.attendance[seat]
        if table.seats[seat].exit:
            return words("hand-counts-last", together=int(self.live.is_cooperative))
        if table.seats[seat].since and counts.turns - counts.missed <= bool(counts.missed):
            return words("hand-came-late", together=int(self.live.is_cooperative))
        if not table.seats[seat].has_moved:
            return words("hand-not-begun") if counts.missed else None
        if is_at_risk(counts) and not table.seats[seat].since:
            missed, turns = counts.missed - counts.unaware, counts.turns - counts.unaware
            return words("hand-attendance", missed=missed, turns=turns)
        return words("hand-played-for") if counts.as_turns().were_kept_from_playing else None

    def _awaited_text(self, scene: AnyScene) -> str:
        who = scene.words.listed(f"**{scene.names[seat]}**" for seat in self.live.awaited_people)
        return scene.words("table-waiting" if who else "table-thinking", names=who, due=self._deadline)

    def _waiting_text(self, scene: AnyScene) -> str:
        time_up_at = self.live.table.clock.time_up_at
        ends = scene.words("table-time-up", due=countdown(time_up_at)) if time_up_at else None
        return lines(self._awaited_text(scene), self._called_text(scene), ends)

    def _called_text(self, scene: AnyScene) -> str | None:
        table, words = self.live.table, scene.words
        if table.phase != "playing" or not table.unaware:
            return None
        if scene.seat in table.unaware:
            return words("hand-called")
        return words("table-called", names=words.listed(scene.names[at] for at in table.unaware))

    def _pause_text(self, words: Words) -> str:
        if self.live.table.kind.is_personal:
            return words("paused-private")
        return words(f"paused-{self.live.table.reason}", due=self._deadline)

    def _button(self, words: Words, label: str, action: str, style: ButtonStyle = GREY) -> Button:
        return Button(words(f"button-{label}"), button_id(action, self.live.table.id), style)


def reminder(kind: Kind, words: Words) -> str | None:
    """Which set deal it is, and until when it counts."""
    if not isinstance(kind, SetDeal):
        return None
    day = words.date(datetime.fromtimestamp(kind.closes_at - 1, UTC), "medium")
    message = f"hand-{kind.name}-counts" if kind.counts_at(clock.now()) else "hand-deal-closed"
    return words(message, date=day, due=countdown(kind.closes_at))


def hand_button(words: Words, table_id: int) -> list[Component]:
    return rows([Button(words("button-hand"), button_id("hand", table_id), BLUE)])
