"""What was remarkable about a game of 6 nimmt!."""

from collections.abc import Iterator
from operator import add

from cogs.nimmt.scene import NimmtScene
from games.verdict import Verdict


def margin(scene: NimmtScene, verdict: Verdict) -> str | None:
    ranked = sorted((each for each in verdict.placings if not each.exit), key=lambda each: each.place)
    if not (ranked and ranked[0].has_won) or len(ranked) < len(verdict.placings):
        return None
    return scene.words("nimmt-margin", score=ranked[0].score, lead=max(0, ranked[1].score - ranked[0].score))


def highlights(scene: NimmtScene) -> Iterator[str]:
    words, names, rounds = scene.words, scene.names, scene.view.rounds
    if scene.view.buffalo:
        return
    winner, totals = scene.places.index(1), [0] * scene.view.players
    for number, points in enumerate(rounds[:-1], start=1):
        totals = [*map(add, totals, points)]
        if winner < len(totals) and totals[winner] == max(totals) > min(totals):
            yield words("nimmt-highlight-comeback", name=names[winner], round=number)
            break
    # The table keeps the events of the last round only.
    takes = [event for event in scene.events if event["type"] == "took" and len(rounds) == 1]
    if worst := max(takes, key=lambda event: event["bullheads"], default=None):
        name, heads = names[worst["seat"]], worst["bullheads"]
        yield words("nimmt-highlight-take", name=name, bullheads=heads, card=worst["card"])
    for number, points in enumerate(rounds, start=1):
        if clean := [names[seat] for seat, taken in enumerate(points) if not taken and len(rounds) > 1]:
            yield words("nimmt-highlight-clean", names=words.listed(clean), round=number)
            break
    if len(rounds) > 1:
        numbered, seats = enumerate(rounds, start=1), range(scene.view.players)
        heads, number, seat = max((each[seat], at, seat) for at, each in numbered for seat in seats)
        yield words("nimmt-highlight-round", name=names[seat], bullheads=heads, round=number)
