"""Who sits with whom: even tables, near in the standings, and new to each other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, permutations, product

# How many tables up or down the standings somebody may be moved to avoid a repeat.
_REACH = 3


def table_sizes(people: int, wanted: int, allowed: range) -> list[int]:
    """Only a single person gets a table that is too small."""
    fewest, most = -(-people // allowed[-1]), max(1, people // allowed[0])
    tables = min(range(fewest, most + 1), key=lambda count: abs(people / count - wanted))
    size, larger = divmod(people, tables)
    return [size + (at < larger) for at in range(tables)]


def seat(ranked: Sequence[int], sizes: Sequence[int], earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """`ranked` has the leader first, and `earlier` the tables that were played so far."""
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    tables = [list(ranked[start:end]) for start, end in pairwise(accumulate(sizes, initial=0))]
    neighbours = [
        (tables[at], tables[at + step]) for step in range(1, _REACH + 1) for at in range(len(tables) - step)
    ]
    # Every trade lowers the number of repeats, so this ends.
    while met and sum(_trade(upper, lower, met) for upper, lower in neighbours):
        pass
    return tables


def _trade(upper: list[int], lower: list[int], met: Counter[tuple[int, int]]) -> bool:
    """Swap two players if that spares repeats; those nearest in the standings are tried first."""
    stays = {one: sum(met[one, other] for other in table) for table in (upper, lower) for one in table}
    if not any(stays.values()):
        return False
    moves = {
        one: sum(met[one, other] for other in to)
        for table, to in ((upper, lower), (lower, upper))
        for one in table
    }
    for up, down in product(reversed(range(len(upper))), range(len(lower))):
        one, other = upper[up], lower[down]
        if moves[one] + moves[other] - 2 * met[one, other] < stays[one] + stays[other]:
            upper[up], lower[down] = other, one
            return True
    return False
