"""The table and the hand of Nichts als Ärger."""

from collections import Counter
from collections.abc import Collection

from cogs.aerger.phrases import Phrases, card_gist
from cogs.aerger.scene import AergerScene
from cogs.aerger.targets import MOST_BUTTONS, card_page, offer, ready_mark
from cogs.core.screens.components import (
    BLUE,
    GREEN,
    GREY,
    Button,
    Component,
    Menu,
    MenuOption,
    buttons_in,
    rows,
)
from cogs.tables.scene import Page
from cogs.text.lines import lines
from games.aerger.counters import is_counter
from games.aerger.deck import CARDS
from games.aerger.moves import Move, is_card_play, is_pawn_move, picked
from games.aerger.moving import PASS, answers_to
from games.aerger.tasks import AskMove
from games.aerger.turn_cards import AS_SIX
from games.aerger.turns import DRAW, ROLL
from games.engine import Ask

_SWITCHES, _CARDS = "switches", "cards"
_MOST_FACES = _MOST_UNFOLDED = 3


def table(scene: AergerScene) -> Page:
    say = Phrases(scene)
    turn = say.view.turn
    emoji = "" if scene.is_spoken else say.look(turn).emoji
    title = say.words("aerger-turn-of", emoji=emoji, name=scene.names[turn]).strip()
    scores = lines(_lasting(say), f"-# {_stage(say)}") if scene.has_picture else _players(say)
    return Page(title, scores, _question(say), _public_controls(say), say.look(turn).accent)


def hand(scene: AergerScene) -> Page:
    say, ask = Phrases(scene), scene.ask
    words, view, seat = say.words, say.view, scene.seat or 0
    is_my_turn, playable = ask is not None and ask.kind == "turn", _playable(say)
    is_step = bool(scene.path) and (scene.path[0] in view.hand or scene.path[0] in (_SWITCHES, _CARDS))
    folded: list[Component] = []
    switches = words("aerger-button-switches", spoken=int(scene.is_spoken))
    if is_step:
        prompt, controls = {_SWITCHES: _switches, _CARDS: _cards}.get(scene.path[0], card_page)(say)
    elif ask and ask.kind in ("give", "discard", "number", "sign"):
        prompt, controls = _secret_choice(say, ask)
        folded = _as_menu(controls, words("aerger-choose"))
    elif ask and is_my_turn:
        prompt = words("aerger-ask-turn", cards=len(playable)) if ROLL in ask.moves else _bare_question(say)
        # On a line of its own, Roll would push the news off a phone.
        own = buttons_in(_own_controls(say, ask))
        controls = rows([*own, *_card_buttons(say, playable)])
        folded = rows([*own, *_all_in_one(say, view.hand, bool(playable))])
    elif ask and ask.awaited:
        prompt = lines(_question(say), words("aerger-no-counter", switches=switches) if ask.is_idle else None)
        controls = _own_controls(say, ask)
        folded = _as_menu(controls, words("aerger-choose-move"))
    else:
        message = "aerger-waiting-picked" if view.own_pick is not None else "aerger-waiting"
        waiting = words(message, player=say.players(scene.awaited))
        why = _bare_question(say) if view.task["do"] == "strike" else lines(_announced(say), _cause(say))
        prompt = lines(why, waiting) if scene.awaited else ""
        controls = rows(_card_buttons(say, playable, True))
        folded = rows(_all_in_one(say, view.hand, bool(playable)))
    colour = "" if scene.is_spoken else words("aerger-you-are", emoji=say.look(seat).emoji)
    return Page(
        " · ".join(filter(None, [colour, _stage(say)])),
        _own_score(say) if scene.has_picture else _players(say),
        prompt,
        controls,
        say.look(view.turn).accent,
        Button(switches, scene.step_id(_SWITCHES)),
        is_step=is_step,
        folded=folded,
    )


def _as_menu(controls: list[Component], placeholder: str) -> list[Component]:
    """An open menu covers the board, so a few moves stay buttons whatever happens."""
    options = [MenuOption(each.label, each.id, emoji=each.emoji) for each in buttons_in(controls)]
    return [Menu(placeholder, options)] if len(options) > _MOST_UNFOLDED else []


def _own_score(say: Phrases) -> str:
    seat = say.scene.seat or 0
    partners = [other for other in say.board.team(seat) if other != seat]
    partner = say.words("aerger-partner", player=say.player(partners[0])) if partners else None
    return lines(partner, _lasting(say, seat))


def _playable(say: Phrases) -> list[str]:
    moves = say.scene.ask.moves if say.scene.ask else ()
    return list(dict.fromkeys(move["card"] for move in moves if is_card_play(move)))


def _players(say: Phrases) -> str:
    """The leaders first."""
    view, board, scene = say.view, say.board, say.scene
    sides: dict[int, list[str]] = {}
    for seat in sorted(range(board.players), key=lambda seat: (-board.in_goal(seat), -sum(view.pawns[seat]))):
        cards = view.hand_sizes[seat] if view.options["cards"] == "on" else "none"
        name = scene.names[seat] + scene.marks[seat]
        facts = say.words("aerger-standing", name=name, pawns=board.in_goal(seat), cards=cards)
        sides.setdefault(board.side(seat), []).append(facts + " 🥕" * view.on_diet[seat])
    return lines(*(" + ".join(side) for side in sides.values()), _lasting(say))


def _lasting(say: Phrases, seat: int | None = None) -> str:
    """What the picture does not show: overtime, and cards still at work. With a seat, those that bind it."""
    words, names = say.words, say.names
    trances = [
        words("aerger-trance", name=names[each["seat"]], master=names[each["master"]], turns=each["turns"])
        for each in say.view.trances
        if seat in (None, each["seat"], each["master"])
    ]
    snails = [words("aerger-snail", name=names[each]) for each in say.view.snails if seat is None]
    tied = say.view.overtime
    return lines(*trances, *snails, words("aerger-overtime", names=say.players(tied)) if tied else None)


def _stage(say: Phrases) -> str:
    view = say.view
    if view.options["ending"] == "deck":
        return say.words("aerger-deck-left", cards=view.deck_size)
    return say.words("aerger-turn-count", turn=view.own_turn, turns=view.options.get("turns", 0))


def _announced(say: Phrases) -> str:
    """Every card that waits, from the first to the counter that answers it last."""
    waiting = say.view.windows if say.view.task["do"] == "window" else ()
    if waiting and say.scene.events and say.scene.events[-1]["type"] == "voided":
        seat, card = waiting[-1]["seat"], say.card(waiting[-1]["play"]["card"])
        return say.words("aerger-open-again", name=say.names[seat], card=card)
    return lines(*(say.announcement(window["seat"], window["play"]) for window in waiting))


def _cause(say: Phrases) -> str | None:
    card = say.open_cause
    if card == "champion":
        return say.words("aerger-champion-rule")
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
            name, ask = say.card(play["card"]), say.scene.ask
            has_only_a_six = ask and list(ask.moves) == [PASS, AS_SIX]
            return lines(
                _announced(say),
                f"-# **{name}:** {reach}" if reach else card_gist(words, play["card"]),
                words("aerger-ask-six" if has_only_a_six else "aerger-ask-window"),
            )
        case "strike":
            attacker, pawns = say.tokens([task["attacker"]]), say.tokens(task["pawns"])
            asked = words("aerger-ask-strike", attacker=attacker, pawns=pawns)
            return lines(asked, card_gist(words, "karate"))
        case "draw" | "discard":
            return words(f"aerger-ask-{task['do']}", player=say.player(task["seat"]))
    return words("aerger-ask-secret")


def _public_controls(say: Phrases) -> list[Component]:
    """Choices that hide nothing, so they can be made on the table as well as in the hand."""
    scene, words, task = say.scene, say.words, say.view.task
    match task["do"]:
        case "turn" if not say.view.under_gesetz:
            return rows([Button(words("aerger-button-roll"), scene.move_id(ROLL), GREEN)])
        case "move":
            moves = answers_to(task, say.board)
            if len(moves) <= MOST_BUTTONS:
                return rows([_pawn_button(say, task, move) for move in moves], 4)
            options = [MenuOption(say.answer(task, move), scene.move_id(move)) for move in moves]
            return offer(options, words("aerger-choose-move"))

        case "window" | "strike":
            return rows([Button(words("aerger-button-pass"), scene.move_id(PASS), GREEN)])
        case "draw":
            draw = Button(words("aerger-button-draw"), scene.move_id(DRAW), GREEN)
            return rows([draw, Button(words("aerger-button-no-draw"), scene.move_id(PASS))])
    return []


def _pawn_button(say: Phrases, task: AskMove, move: Move) -> Button:
    label, emoji = say.answer(task, move), ""
    if is_pawn_move(move) and move["pawn"][0] == task["seat"] and (emoji := say.emoji(move["pawn"])):
        # The emoji is the pawn, with its number.
        label = label.removeprefix(f"{say.pawn(move['pawn'], task['seat'])} ")
    return Button(label, say.scene.move_id(move), BLUE, emoji=emoji)


def _own_controls(say: Phrases, ask: Ask[Move]) -> list[Component]:
    scene = say.scene
    if ask.kind == "turn" and ROLL not in ask.moves:
        return rows([Button(say.words("aerger-button-sit-out"), scene.move_id(PASS))])
    if ask.chore and say.view.options["cards"] == "off":
        always = Button(say.words("aerger-button-always-roll"), scene.auto_chores_id(True))
        return rows([Button(say.words("aerger-button-roll"), scene.move_id(ROLL), GREEN), always])
    plays = filter(is_card_play, ask.moves) if ask.kind in ("window", "strike") else ()
    counters = [Button(say.play(ask.seat, play), scene.move_id(play), BLUE) for play in plays]
    return [*rows(counters), *_public_controls(say)]


def _card_buttons(say: Phrases, playable: Collection[str], in_full: bool = False) -> list[Button]:
    """The shortest first, which takes the fewest lines of a phone. The cards that must wait share one."""
    scene, held = say.scene, Counter(say.view.hand)
    others = [card for card in say.view.hand if card not in playable]
    others = [] if in_full or scene.is_spoken or len(set(others)) < 2 else others
    buttons = []
    for card in (each for each in held if each not in others):
        label = _card_label(say, card, held[card]) + ready_mark(say, card)
        buttons.append(Button(label, scene.step_id(card), BLUE if card in playable else GREY))
    return [*sorted(buttons, key=lambda button: len(button.label)), *_all_in_one(say, others)]


def _all_in_one(say: Phrases, cards: Collection[str], can_play: bool = False) -> list[Button]:
    faces = "".join(CARDS[card].face for card in cards) if len(cards) <= _MOST_FACES else f"({len(cards)})"
    label = say.words("aerger-button-cards", faces=faces)
    return [Button(label, say.scene.step_id(_CARDS), BLUE if can_play else GREY)] if cards else []


def _cards(say: Phrases) -> tuple[str, list[Component]]:
    gists = lines(*(card_gist(say.words, card) for card in dict.fromkeys(say.view.hand)))
    return gists, rows([*_card_buttons(say, _playable(say), in_full=True), say.back()])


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
    hints = lines(say.words("aerger-auto-roll-hint"), say.words("aerger-ask-me-hint") if has_cards else None)
    return hints, rows([*buttons, say.back()], 2)


def _card_label(say: Phrases, card: str, copies: int) -> str:
    return say.card(card) + (f" ×{copies}" if copies > 1 else "")


def _secret_choice(say: Phrases, ask: Ask[Move]) -> tuple[str, list[Component]]:
    words, view = say.words, say.view
    picks = [str(picked(move)) for move in ask.moves]
    if ask.kind in ("give", "discard"):
        labels = [_card_label(say, card, view.hand.count(card)) for card in picks]
        receiver = say.player(view.task["to"][ask.seat]) if view.task["do"] == "give" else ""
        prompt = words(f"aerger-pick-{ask.kind}", player=receiver)
    else:
        numbers = [words("aerger-number", number=pick) for pick in picks] if say.scene.is_spoken else picks
        labels = [words(f"aerger-sign-{pick}") for pick in picks] if ask.kind == "sign" else numbers
        prompt = words(f"aerger-pick-{ask.kind}")
    ids = map(say.scene.move_id, ask.moves)
    buttons = [Button(label, each, BLUE) for label, each in zip(labels, ids, strict=True)]
    return prompt, rows(buttons, 3 if ask.kind == "number" else 5)


def _what_is_open(task: AskMove, say: Phrases) -> str:
    answers = answers_to(task, say.board)
    pawns = {tuple(move["pawn"]) for move in answers if is_pawn_move(move)}
    if len(pawns) > 1:
        return say.words("aerger-which-pawn")
    return say.words("aerger-hit-or-join" if all(map(is_pawn_move, answers)) else "aerger-which-move")
