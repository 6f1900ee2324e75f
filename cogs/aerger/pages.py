"""The table and the hand of Nichts als Ärger."""

from collections import Counter

from cogs.aerger import ready
from cogs.aerger.phrases import Phrases, card_gist, card_name
from cogs.aerger.scene import AergerScene
from cogs.aerger.targets import card_page, offer
from cogs.core.screens.components import (
    BLUE,
    GREEN,
    GREY,
    Button,
    ButtonRow,
    Component,
    MenuOption,
    lines,
    rows,
)
from cogs.tables.scene import Page
from games.aerger.counters import is_counter
from games.aerger.deck import CARDS
from games.aerger.moves import Move, is_card_play, is_pawn_move, picked
from games.aerger.moving import PASS, answers_to
from games.aerger.tasks import AskMove
from games.aerger.turn_cards import AS_SIX
from games.aerger.turns import DRAW, ROLL
from games.engine import Ask

_SWITCHES = "switches"


def table(scene: AergerScene) -> Page:
    say = Phrases(scene)
    turn = say.view.turn
    title = say.words("aerger-turn-of", emoji=say.look(turn).emoji, name=scene.names[turn])
    return Page(title, _players(say), _question(say), _public_controls(say), say.look(turn).accent)


def hand(scene: AergerScene) -> Page:
    say, ask = Phrases(scene), scene.ask
    words, view, seat = say.words, say.view, scene.seat or 0
    is_my_turn, playable = ask is not None and ask.kind == "turn", _playable(say)
    heading = words("aerger-your-turn" if is_my_turn else "hand-title")
    title = f"{heading} · {say.look(seat).emoji} {say.colour(seat)}"
    shows_cards, is_card_page = False, bool(scene.path) and scene.path[0] in view.hand
    if is_card_page:
        prompt, controls = card_page(say)
    elif scene.path == (_SWITCHES,):
        prompt, controls = _switches(say)
    elif ask and ask.kind in ("give", "discard", "number", "sign"):
        prompt, controls = _secret_choice(say, ask)
        prompt = lines(_cause(say), prompt)
    elif ask and ask.awaited:
        hint = words("aerger-no-counter") if ask.is_idle else None
        if is_my_turn and ROLL in ask.moves:
            hint = words("aerger-ask-turn", cards=len(playable))
        own = [card_gist(words, card) for card in playable if ask.kind == "window"]
        prompt, controls = lines(_question(say), hint, *own), _own_controls(say, ask)
        shows_cards = is_my_turn or ask.is_idle
    else:
        awaited = words.listed(map(say.player, scene.awaited or [view.turn]))
        waiting = words(
            "aerger-waiting-picked" if view.own_pick is not None else "aerger-waiting", player=awaited
        )
        why = _bare_question(say) if view.task["do"] == "strike" else lines(_announced(say), _cause(say))
        prompt, controls, shows_cards = lines(why, waiting), [], True
    is_step = is_card_page or scene.path == (_SWITCHES,)
    # The story says what these do.
    new = ready.new_cards(say)
    counters = [] if is_step else ready.counters_among(say, new)
    extras = [*(_card_buttons(say, playable) if shows_cards else ()), *ready.switches(say, counters)]
    if is_my_turn and not is_step and isinstance(roll := controls[-1], ButtonRow):
        # On a line of its own, Roll would push the board off a phone.
        controls, extras = controls[:-1], [*roll.buttons, *extras]
    return Page(
        title,
        lines(
            ready.told(say, counters),
            _own_score(say) if scene.has_picture else _players(say),
            *(card_gist(words, card) for card in playable if is_my_turn and not is_step and card not in new),
        ),
        prompt,
        [*controls, *rows(extras)],
        say.look(view.turn).accent,
        Button(words("aerger-button-switches"), scene.step_id(_SWITCHES)),
        is_step=is_step,
    )


def _own_score(say: Phrases) -> str:
    board, seat = say.board, say.scene.seat or 0
    partners = [other for other in board.in_turn(seat)[1:] if board.side(other) == board.side(seat)]
    partner = say.words("aerger-partner", player=say.player(partners[0])) if partners else None
    return lines(partner, *_lasting(say), _endgame(say))


def _playable(say: Phrases) -> list[str]:
    moves = say.scene.ask.moves if say.scene.ask else ()
    return list(dict.fromkeys(move["card"] for move in moves if is_card_play(move)))


def _players(say: Phrases) -> str:
    view, board, scene = say.view, say.board, say.scene
    sides: dict[int, list[str]] = {}
    for seat in range(board.players):
        facts = f"{say.look(seat).emoji} {scene.names[seat]}{scene.marks[seat]} 🏁{board.in_goal(seat)}"
        if view.options["cards"] == "on":
            facts += f" 🃏{view.hand_sizes[seat]}{' 🥕' if view.on_diet[seat] else ''}"
        sides.setdefault(board.side(seat), []).append(facts.replace(" ", "\xa0"))
    listed = ("\n" if board.teams else " · ").join(" + ".join(side) for side in sides.values())
    return lines(listed, *_lasting(say), _endgame(say))


def _lasting(say: Phrases) -> list[str]:
    """Cards that are still at work, which the picture does not show."""
    words, names = say.words, say.scene.names
    trances = [
        words("aerger-trance", name=names[each["seat"]], master=names[each["master"]], turns=each["turns"])
        for each in say.view.trances
    ]
    return [*trances, *(words("aerger-snail", name=names[seat]) for seat in say.view.snails)]


def _endgame(say: Phrases) -> str | None:
    view = say.view
    if view.overtime:
        return say.words("aerger-overtime", names=say.words.listed(map(say.player, view.overtime)))
    if "turns" in view.options:
        return say.words("aerger-turn-count", turn=view.own_turn, turns=view.options["turns"])
    return say.words("aerger-deck-left", cards=view.deck_size) if view.options["ending"] == "deck" else None


def _announced(say: Phrases) -> str:
    """Every card that waits, from the first to the counter that answers it last."""
    waiting = say.view.windows if say.view.task["do"] == "window" else ()
    if waiting and say.scene.events and say.scene.events[-1]["type"] == "voided":
        seat, card = waiting[-1]["seat"], card_name(say.words, waiting[-1]["play"]["card"])
        return say.words("aerger-open-again", name=say.scene.names[seat], card=card)
    return lines(*(say.announcement(window["seat"], window["play"]) for window in waiting))


def _cause(say: Phrases) -> str | None:
    card = say.open_cause
    return card and card_gist(say.words, card)


def _question(say: Phrases) -> str:
    return lines(_cause(say), _bare_question(say))


def _bare_question(say: Phrases) -> str:
    words, task = say.words, say.view.task
    match task["do"]:
        case "turn":
            return words("aerger-ask-gesetz") if say.view.under_gesetz else ""
        case "move":
            return words(
                "aerger-ask-own-move" if task["seat"] == say.scene.seat else "aerger-ask-move",
                player=say.player(task["seat"]),
                steps=abs(task["steps"] or 0),
                way=say.steps(task["steps"] or 0),
                asked=_what_is_open(task, say),
            )
        case "window":
            # A counter's own effect says nothing about what is at stake.
            play = next(each["play"] for each in reversed(say.view.windows) if not is_counter(each["play"]))
            reach = say.blast(play["square"]) if "square" in play else None
            name = card_name(words, play["card"])
            return lines(
                _announced(say),
                f"-# **{name}:** {reach}" if reach else card_gist(words, play["card"]),
                words("aerger-ask-six" if _can_only_play_a_six(say.scene.ask) else "aerger-ask-window"),
            )
        case "strike":
            return lines(
                words(
                    "aerger-ask-strike",
                    attacker=say.tokens([task["attacker"]]),
                    pawns=say.tokens(task["pawns"]),
                ),
                card_gist(words, "karate"),
            )
        case "draw" | "discard":
            return words(f"aerger-ask-{task['do']}", player=say.player(task["seat"]))
    return words("aerger-ask-secret")


def _can_only_play_a_six(ask: Ask[Move] | None) -> bool:
    return ask is not None and list(ask.moves) == [PASS, AS_SIX]


def _public_controls(say: Phrases) -> list[Component]:
    """Choices that hide nothing, so they can be made on the table as well as in the hand."""
    scene, words, task = say.scene, say.words, say.view.task
    match task["do"]:
        case "turn" if not say.view.under_gesetz:
            return rows([Button(words("aerger-button-roll"), scene.move_id(ROLL), GREEN)])
        case "move":
            options = [
                MenuOption(say.answer(task, move), scene.move_id(move))
                for move in answers_to(task, say.board)
            ]
            return offer(options, words("aerger-choose-move"))
        case "window" | "strike":
            return rows([Button(words("aerger-button-pass"), scene.move_id(PASS), GREEN)])
        case "draw":
            draw = Button(words("aerger-button-draw"), scene.move_id(DRAW), GREEN)
            return rows([draw, Button(words("aerger-button-no-draw"), scene.move_id(PASS))])
    return []


def _own_controls(say: Phrases, ask: Ask[Move]) -> list[Component]:
    scene = say.scene
    if ask.kind == "turn" and ROLL not in ask.moves:
        return rows([Button(say.words("aerger-button-sit-out"), scene.move_id(PASS))])
    if ask.chore and say.view.options["cards"] == "off":
        always = Button(say.words("aerger-button-always-roll"), scene.auto_chores_id(True))
        return rows([Button(say.words("aerger-button-roll"), scene.move_id(ROLL), GREEN), always])
    counters = [
        Button(say.play(ask.seat, move), scene.move_id(move), BLUE)
        for move in filter(is_card_play, ask.moves)
        if ask.kind in ("window", "strike")
    ]
    return [*rows(counters), *_public_controls(say)]


def _card_buttons(say: Phrases, playable: list[str]) -> list[Button]:
    """The shortest first, which takes the fewest lines of a phone."""
    scene = say.scene
    buttons = [
        Button(
            _card_label(say, card, copies) + ready.mark(say, card),
            scene.step_id(card),
            BLUE if card in playable else GREY,
        )
        for card, copies in Counter(say.view.hand).items()
    ]
    return sorted(buttons, key=lambda button: len(button.label))


def _faces(say: Phrases) -> str:
    return say.words("aerger-your-cards", faces=" ".join(CARDS[card].face for card in say.view.hand))


def _switches(say: Phrases) -> tuple[str, list[Component]]:
    scene, options = say.scene, say.view.options
    has_cards = options["cards"] == "on"
    switches = [
        ("auto-roll", scene.auto_chores, scene.auto_chores_id, True),
        ("ask-me", scene.is_asked, scene.ask_me_id, has_cards),
        ("automatic", scene.automatic, scene.automatic_id, has_cards and options["drawing"] == "auto"),
    ]
    buttons = [
        Button(say.words(f"aerger-button-{name}", on=int(is_on)), id_of(not is_on), GREEN if is_on else GREY)
        for name, is_on, id_of, applies in switches
        if applies
    ]
    back = Button(say.words("aerger-button-back"), scene.step_id())
    hints = lines(say.words("aerger-auto-roll-hint"), say.words("aerger-ask-me-hint") if has_cards else None)
    return hints, rows([*buttons, back], 2)


def _card_label(say: Phrases, card: str, copies: int) -> str:
    return card_name(say.words, card) + (f" ×{copies}" if copies > 1 else "")


def _secret_choice(say: Phrases, ask: Ask[Move]) -> tuple[str, list[Component]]:
    words, view = say.words, say.view
    picks = [str(picked(move)) for move in ask.moves]
    if ask.kind in ("give", "discard"):
        labels = [_card_label(say, card, view.hand.count(card)) for card in picks]
        receiver = say.player(view.task["to"][ask.seat]) if view.task["do"] == "give" else ""
        prompt = words(f"aerger-pick-{ask.kind}", player=receiver)
        options = [
            MenuOption(label, say.scene.move_id(move), words(f"aerger-gist-{card}"))
            for label, card, move in zip(labels, picks, ask.moves, strict=True)
        ]
        return prompt, offer(options, _faces(say))
    labels = [words(f"aerger-sign-{pick}") if ask.kind == "sign" else pick for pick in picks]
    prompt = words(f"aerger-pick-{ask.kind}")
    buttons = [
        Button(label, say.scene.move_id(move), BLUE) for label, move in zip(labels, ask.moves, strict=True)
    ]
    return prompt, rows(buttons, 3)


def _what_is_open(task: AskMove, say: Phrases) -> str:
    answers = answers_to(task, say.board)
    pawns = {tuple(move["pawn"]) for move in answers if is_pawn_move(move)}
    return say.words(
        "aerger-which-pawn"
        if len(pawns) > 1
        else "aerger-hit-or-join"
        if all(map(is_pawn_move, answers))
        else "aerger-which-move"
    )
