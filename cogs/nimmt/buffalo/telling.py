"""Beat the Buffalo in words: the score, the marks on the rows, and what a special card did."""

from cogs.nimmt.marker_art import mark_on
from cogs.nimmt.scene import NimmtScene
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from games.nimmt.buffalo.pieces import BUFFALO, Special, factor
from games.nimmt.cards import ROWS, cost
from games.nimmt.events import Overfilled, Sorted, SpecialUsed
from games.nimmt.state import View


def with_buffalo(scene: NimmtScene) -> NimmtScene:
    """His name goes behind the seats', where `BUFFALO` finds it."""
    if scene.view.buffalo is None:
        return scene
    name = scene.words("buffalo-name")
    return scene._replace(names=[*scene.names, f"🦬 {name}"], labels=[*scene.labels, name])


def score(words: Words, view: View) -> str:
    his = view.buffalo.bullheads if view.buffalo else 0
    return words("buffalo-score", team=view.scores[0], buffalo=his, factor=factor(view.players))


def as_counted(view: View, seat: int, bullheads: int) -> int:
    """What a small team takes counts double."""
    return bullheads * (factor(view.players) if view.buffalo and seat != BUFFALO else 1)


def reminder(words: Words, view: View) -> str:
    marks = ((row, mark_on(view.row_rule, row)) for row in range(ROWS))
    return lines(*(words(f"buffalo-lies-{mark}", row=row + 1) for row, mark in marks if mark))


def special(words: Words, card: Special) -> str:
    return f"**{words(f'buffalo-special-{card}')}:** {words(f'buffalo-effect-{card}')}"


def face_up(words: Words, view: View) -> str | None:
    if not (view.buffalo and view.buffalo.face_up):
        return None
    cards = words.listed([words(f"buffalo-special-{each}") for each in view.buffalo.face_up])
    return words("buffalo-face-up", cards=cards, more=view.buffalo.face_down)


def outlook(scene: NimmtScene) -> str:
    """The revealed cards in their order, and what they will take if nothing is changed."""
    words, view, names = scene.words, scene.view, with_buffalo(scene).names
    row_rule, order, team, his = view.row_rule, [], 0, 0
    for card, seat in view.unplaced:
        taken = cost(row_rule.place(card))
        his, team = (his + taken, team) if seat == BUFFALO else (his, team + taken * factor(view.players))
        order.append(f"`{card}` {names[seat]}{' 💥' if taken else ''}".replace(" ", "\xa0"))
    return lines(" → ".join(order), words("buffalo-outlook", team=team, buffalo=his))


def line(scene: NimmtScene, event: SpecialUsed | Sorted | Overfilled) -> str | None:
    words = scene.words
    if event["type"] == "overfilled":
        heads = as_counted(scene.view, 0, event["bullheads"])
        return words("buffalo-overfilled", row=event["row"] + 1, bullheads=heads)
    name = scene.names[event["seat"]]
    if event["type"] == "sorted":
        return words("buffalo-sorted", name=name, cards=", ".join(map(str, event["cards"])))
    move = event["move"]
    if move["use"] == "sort":
        # It is told with the order that it makes.
        return None
    card, row = move.get("card", 0), move.get("row", 0)
    return words(f"buffalo-used-{move['use']}", name=name, card=card, row=row + 1)
