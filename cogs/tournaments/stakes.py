"""An organiser's power never pays.

Whoever does something that could decide the result confirms it, and gives up all that they have at stake.
"""

from math import inf
from typing import Literal

from cogs.core.answers.buttons import sure
from cogs.core.answers.confirming import CANCEL
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.controls import button_id
from cogs.tables.directory import person_behind
from cogs.tables.flow.seating import Person
from cogs.tournaments import schedule
from data.store import Store
from data.tournament import Entrant, Tournament

NOTICE_SECONDS = 24 * 3600
Step = Literal["kick", "time", "terms", "counting", "end"]


async def price_of(store: Store, tournament: Tournament, reply: Reply) -> str | None:
    """What the user has at stake, in words. None if that is nothing."""
    user_id = reply.user_id
    resigned = [each.user_id for each in tournament.entrants if each.has_resigned and not each.is_neutral]
    stakes = {
        "place": tournament.has_as_rival(user_id),
        "points": user_id not in resigned and user_id in await store.tournaments.placed_in_series(tournament),
        "title": user_id in await store.series.title_holders(tournament),
    }
    at_stake = [reply.words(f"stake-{name}") for name, has_it in stakes.items() if has_it]
    return reply.words("stake-price", stakes=reply.words.listed(at_stake)) if at_stake else None


async def confirmed_price(
    store: Store, tournament: Tournament, reply: Reply, step: Step = "end", name: str = ""
) -> str | None:
    """Refuses until the user has confirmed it."""
    if (price := await price_of(store, tournament, reply)) and not reply.is_sure:
        question = Refusal("stake-confirm", step=step, name=name, price=price)
        question.offering("button-confirm-stake", sure(reply.tapped))
        raise question.offering("button-cancel", button_id(CANCEL))
    return price


async def step_in(
    store: Store, tournament: Tournament, reply: Reply, step: Step = "end", name: str = ""
) -> None:
    """Called within a change, before the step. Somebody without a stake cannot take one up afterwards."""
    price = await confirmed_price(store, tournament, reply, step, name)
    entrant = resign(tournament, person_behind(reply), is_neutral=not price)
    entrant.counts_last = True


def resign(tournament: Tournament, person: Person, is_neutral: bool) -> Entrant:
    if tournament.number_of(person.id) is None:
        tournament.entrants.append(Entrant(person.id, person.seat().name, person.locale, is_in=False))
    entrant = tournament.entrants[tournament.number_of(person.id) or 0]
    entrant.is_neutral = is_neutral and (entrant.is_neutral or not entrant.has_resigned)
    entrant.has_resigned, entrant.resigned_at = True, clock.now()
    return entrant


async def springs_time(store: Store, tournament: Tournament, time: float, user_id: int) -> bool:
    """Whether that start gives others less than a day's notice, or comes after they have been called."""
    if time == tournament.starts_at or schedule.is_short_delay(tournament, time):
        return False
    is_near = time < clock.now() + NOTICE_SECONDS or tournament.has_reminded
    return is_near and await _concerns_others(store, tournament, user_id)


async def springs_terms(store: Store, tournament: Tournament, user_id: int) -> bool:
    is_near = (tournament.starts_at or inf) < clock.now() + NOTICE_SECONDS
    return is_near and await _concerns_others(store, tournament, user_id)


async def has_rivals_outside(store: Store, tournament: Tournament, user_id: int) -> bool:
    """Whether others have a place in its series, and have said nothing about this evening."""
    placed = await store.tournaments.placed_in_series(tournament)
    return any(each != user_id and tournament.number_of(each) is None for each in placed)


async def _concerns_others(store: Store, tournament: Tournament, user_id: int) -> bool:
    """Whoever has only just joined a sign-up without a time expects it to start soon."""
    since = inf if tournament.starts_at else clock.now() - schedule.grace(tournament)
    others = (each for each in tournament.entrants if each.is_in and each.user_id != user_id)
    are_waiting = any(each.seen_at < since for each in others)
    return are_waiting or await has_rivals_outside(store, tournament, user_id)
