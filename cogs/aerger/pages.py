"""The table and the hand of Nichts als Ärger."""

from collections import Counter

from cogs.aerger.phrases import Phrases, card_name, card_text
from cogs.aerger.scene import AergerScene
from cogs.aerger.targets import card_page, offer
from cogs.core.components import BLUE, GREEN, GREY, RED, Button, Component, MenuOption, lines, rows
from cogs.tables.game_ui import Page
from games.aerger.counters import is_counter
from games.aerger.moves import Move, is_card_play, picked
from games.aerger.moving import PASS, answers_to
from games.aerger.turns import DRAW, ROLL
from games.engine import Ask


def table(scene: AergerScene) -> Page:
    say = Phrases(scene)
    turn = say.view.turn
    title = say.words("aerger-turn-of", emoji=say.look(turn).emoji, name=scene.names[turn])
    return Page(title, _players(say), _question(say), _public_controls(say), say.look(turn).accent)


def hand(scene: AergerScene) -> Page:
    say, ask = Phrases(scene), scene.ask
    words, view, seat = say.words, say.view, scene.seat or 0
    title = f"{words('hand-title')} · {say.look(seat).emoji} {say.colour(seat)}"
    if scene.path and scene.path[0] in view.hand:
        prompt, controls = card_page(say)
    elif ask and ask.kind in ("give", "discard", "number", "sign"):
        prompt, controls = _secret_choice(say, ask)
    elif ask and ask.awaited:
        heading = words("aerger-your-turn") if ask.kind == "turn" else None
        hint = words("aerger-auto-pass-hint") if ask.is_idle else None
        prompt, controls = lines(heading, _question(say), hint), [*_own_controls(say, ask), *_cards(say)]
    else:
        waiting = words(
            "aerger-waiting-picked" if view.own_pick is not None else "aerger-waiting",
            player=say.player(view.turn),
        )
        prompt, controls = waiting, _cards(say)
    return Page(title, _players(say), prompt, controls, say.look(view.turn).accent)


def _players(say: Phrases) -> str:
    view, board, scene = say.view, say.board, say.scene
    sides: dict[int, list[str]] = {}
    for seat in range(board.players):
        facts = f"{say.look(seat).emoji} {scene.names[seat]}{scene.marks[seat]} 🏁{board.in_goal(seat)}"
        if view.options["cards"] == "on":
            facts += f" 🃏{view.hand_sizes[seat]}{' 🥕' if view.on_diet[seat] else ''}"
        sides.setdefault(board.side(seat), []).append(facts.replace(" ", "\xa0"))
    listed = ("\n" if board.teams else " · ").join(" + ".join(side) for side in sides.values())
    deck = say.words("aerger-deck-left", cards=view.deck_size) if view.options["ending"] == "deck" else None
    overtime = (
        say.words("aerger-overtime", names=say.words.listed(map(say.player, view.overtime)))
        if view.overtime
        else None
    )
    return lines(listed, deck, overtime)


def _question(say: Phrases) -> str:
    words, task = say.words, say.view.task
    match task["do"]:
        case "turn":
            return words("aerger-ask-gesetz") if say.view.under_gesetz else ""
        case "move":
            return words("aerger-ask-move", player=say.player(task["seat"]), steps=task["steps"] or 0)
        case "window":
            play = task["play"]
            reach = say.blast(play["square"]) if "square" in play else None
            effect = words(f"aerger-effect-{play['card']}")
            return lines(
                say.announcement(task["seat"], play), f"-# {effect}", reach, words("aerger-ask-window")
            )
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
            options = [
                MenuOption(say.answer(task, move), scene.move_id(move))
                for move in answers_to(task, say.board)
            ]
            return offer(options, words("aerger-choose-move"))
        case "window":
            return rows([Button(words("aerger-button-pass"), scene.move_id(PASS), GREEN)])
        case "draw":
            draw = Button(words("aerger-button-draw"), scene.move_id(DRAW), GREEN)
            return rows([draw, Button(words("aerger-button-no-draw"), scene.move_id(PASS))])
    return []


def _own_controls(say: Phrases, ask: Ask[Move]) -> list[Component]:
    scene = say.scene
    if ask.kind == "turn" and ROLL not in ask.moves:
        return rows([Button(say.words("aerger-button-sit-out"), scene.move_id(PASS))])
    counters = [
        Button(say.play(ask.seat, move), scene.move_id(move), RED)
        for move in filter(is_card_play, ask.moves)
        if is_counter(move)
    ]
    return [*_public_controls(say), *rows(counters)]


def _cards(say: Phrases) -> list[Component]:
    scene, view = say.scene, say.view
    playable = {move["card"] for move in scene.ask.moves if is_card_play(move)} if scene.ask else set()
    buttons = [
        Button(_card_label(say, card, copies), scene.step_id(card), BLUE if card in playable else GREY)
        for card, copies in Counter(view.hand).items()
    ]
    return [*rows(buttons), *rows(_switches(say))]


def _switches(say: Phrases) -> list[Button]:
    scene, options = say.scene, say.view.options
    if options["cards"] == "off":
        return []
    passing = say.words("aerger-button-auto-pass", on=int(scene.auto_pass))
    drawing = say.words("aerger-button-automatic", on=int(scene.automatic))
    switches = [Button(passing, scene.auto_pass_id(not scene.auto_pass))]
    if options["drawing"] == "auto":
        switches.append(Button(drawing, scene.automatic_id(not scene.automatic)))
    return switches


def _card_label(say: Phrases, card: str, copies: int) -> str:
    return card_name(say.words, card) + (f" ×{copies}" if copies > 1 else "")


def _secret_choice(say: Phrases, ask: Ask[Move]) -> tuple[str, list[Component]]:
    words, view = say.words, say.view
    picks = [str(picked(move)) for move in ask.moves]
    if ask.kind in ("give", "discard"):
        labels = [_card_label(say, card, view.hand.count(card)) for card in picks]
        receiver = say.player(view.task["to"][ask.seat]) if view.task["do"] == "give" else ""
        effects = [f"-# {card_text(words, card)}" for card in picks]
        prompt = lines(*effects, words(f"aerger-pick-{ask.kind}", player=receiver))
    else:
        labels = [words(f"aerger-sign-{pick}") if ask.kind == "sign" else pick for pick in picks]
        prompt = words(f"aerger-pick-{ask.kind}")
    buttons = [
        Button(label, say.scene.move_id(move), BLUE) for label, move in zip(labels, ask.moves, strict=True)
    ]
    return prompt, rows(buttons, 3)
