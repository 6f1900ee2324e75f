"""Seats players at tables of similar size, with others who are near in the standings and new to them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, pairwise, permutations, product
from typing import NamedTuple

# To avoid a repeated opponent, a player may move two places, or a tenth of the field if that is more.
_LEAST_REACH, _FIELD_A_PLACE = 2, 10


class _Table(NamedTuple):
    seated: list[int]
    # The players who are near enough in the standings to sit here.
    allowed: set[int]


def table_sizes(people: int, wanted: int, allowed: range) -> list[int]:
    """Splits people into tables of about `wanted` seats. Only a lone person gets fewer than `allowed`."""
    fewest, most = -(-people // allowed[-1]), max(1, people // allowed[0])
    tables = min(range(fewest, most + 1), key=lambda count: abs(people / count - wanted))
    size, larger = divmod(people, tables)
    return [size + (at < larger) for at in range(tables)]


def seat(ranked: Sequence[int], sizes: Sequence[int], earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """`ranked` has the leader first, and `earlier` the tables that were played so far."""
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    spans = [range(start, end) for start, end in pairwise(accumulate(sizes, initial=0))]
    reach = max(_LEAST_REACH, len(ranked) // _FIELD_A_PLACE)
    tables = [
        _Table([ranked[at] for at in span], set(ranked[max(0, span.start - reach) : span.stop + reach]))
        for span in spans
    ]
    neighbours = [
        (upper, lower)
        for upper, lower in combinations(tables, 2)
        if not upper.allowed.isdisjoint(lower.allowed)
    ]
    # Every trade lowers the number of repeats, so this ends.
    while met and sum(_trade(upper, lower, met) for upper, lower in neighbours):
        pass
    return [table.seated for table in tables]


def _trade(upper: _Table, lower: _Table, met: Counter[tuple[int, int]]) -> bool:
    """Swap two players if that spares repeats; those nearest in the standings are tried first."""

    def repeats(player: int, table: _Table) -> int:
        return sum(met[player, other] for other in table.seated)

    down = [each for each in reversed(upper.seated) if each in lower.allowed]
    up = [each for each in lower.seated if each in upper.allowed]
    for one, other in product(down, up):
        after = repeats(one, lower) + repeats(other, upper) - 2 * met[one, other]
        if after < repeats(one, upper) + repeats(other, lower):
            upper.seated[upper.seated.index(one)], lower.seated[lower.seated.index(other)] = other, one
            return True
    return False
