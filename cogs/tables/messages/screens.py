"""What the table's message and each hand show: a function of the stored table."""

from cogs.core.buttons import button_id
from cogs.core.components import BLUE, GREEN, GREY, Button, Screen, countdown, framed, lines
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI, AnyScene
from cogs.tables.messages.final import final_screen
from cogs.tables.messages.frame import game_screen, scene_of
from cogs.tables.messages.lobby import lobby_screen
from cogs.text.catalogue import Words

_FADED = 0x6D7178


class TableScreens:
    def __init__(self, live: LiveTable, ui: AnyGameUI) -> None:
        self.live = live
        self.ui = ui
        # Whether the channel takes them.
        self.pictures = True

    @property
    def words(self) -> Words:
        """The language of the public table."""
        table = self.live.table
        return Words(self.live.services.store.settings.server(table.guild_id).language or table.locale)

    def table(self) -> Screen:
        words, stored, ui = self.words, self.live.table, self.ui
        if stored.phase == "lobby":
            return lobby_screen(stored, ui, words)
        if stored.phase == "closed":
            return self._closed(words)
        scene = scene_of(self.live, words, None)
        if stored.phase == "finished":
            return final_screen(self.live, ui, scene, self.pictures, with_rematch=True)
        page = ui.table(scene)
        buttons = [
            Button(words("button-hand"), button_id("hand", stored.id), GREY if page.controls else BLUE)
        ]
        if stored.phase == "paused" or any(seat.is_person and seat.away for seat in stored.seats):
            buttons.append(self._back_button(words))
        if stored.phase == "paused":
            page = page._replace(prompt=self._pause_text(words), controls=[])
        else:
            page = page._replace(prompt=lines(page.prompt, self._waiting_text(scene)))
        return game_screen(ui, scene, page, ui.position(scene), buttons, self.pictures)

    def hand(
        self,
        user_id: int,
        words: Words,
        path: tuple[str, ...] = (),
        note: str | None = None,
        is_direct: bool = False,
    ) -> Screen:
        stored, ui = self.live.table, self.ui
        seat = stored.seat_of(user_id)
        if seat is None:
            return framed(words("hand-gone"), accent=_FADED)
        if stored.phase == "closed":
            return self._closed(words)
        pictures = self.live.services.store.settings.player(user_id).pictures and (is_direct or self.pictures)
        scene = scene_of(self.live, words, seat, path)
        warning = note and f"> ⚠️ {words(note)}"
        if stored.phase == "finished":
            return final_screen(self.live, ui, scene, pictures, with_rematch=not is_direct, warning=warning)
        page = ui.hand(scene)
        buttons, status = [], ""
        if stored.phase == "paused":
            buttons, status = [self._back_button(words)], self._pause_text(words)
        elif stored.seats[seat].away:
            buttons, status = [self._back_button(words)], words("hand-away")
        elif scene.ask and (scene.ask.awaited or scene.ask.chosen):
            status = words("hand-deadline", due=countdown(stored.deadline or 0))
        page = page._replace(
            title=lines(
                page.title, words("hand-where", channel=f"<#{stored.channel_id}>") if is_direct else None
            ),
            prompt=lines(warning, page.prompt, status),
        )
        return game_screen(ui, scene, page, ui.position(scene), buttons, pictures)

    def rehearse(self) -> None:
        """Build every screen once: a saved game that cannot be shown raises here, not in mid-play."""
        self.table()
        for seat in self.live.table.seats:
            if seat.user_id and self.live.table.in_game:
                self.hand(seat.user_id, self.words)

    def _closed(self, words: Words) -> Screen:
        table = self.live.table
        return framed(
            f"### {words(f'{table.game}-name')}",
            words(f"closed-{table.reason}", command=f"`/{table.game}`"),
            accent=_FADED,
        )

    def _waiting_text(self, scene: AnyScene) -> str:
        table, words = self.live.table, scene.words
        awaited = [ask.seat for ask in self.live.asks if ask.awaited and table.seats[ask.seat].is_present]
        if not awaited:
            return words("table-thinking")
        who = words.listed(f"**{scene.names[seat]}**" for seat in awaited)
        return lines(
            words("table-waiting", names=who, due=countdown(table.deadline or 0)),
            words("table-time-up", due=countdown(table.time_up_at)) if table.time_up_at else None,
        )

    def _pause_text(self, words: Words) -> str:
        return words(f"paused-{self.live.table.reason}", due=countdown(self.live.table.deadline or 0))

    def _back_button(self, words: Words) -> Button:
        return Button(words("button-back-again"), button_id("back", self.live.table.id), GREEN)
