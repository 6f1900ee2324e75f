"""How quickly the bot answers, and what Discord refuses, for the log's hourly line."""

from collections import Counter

import aiohttp


class Traffic:
    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._note_response)
        # These count answers by their milliseconds, and requests by their status.
        self._answers: Counter[int] = Counter()
        self._refused: Counter[int] = Counter()
        self._unanswered = 0

    def note_answer(self, seconds: float | None) -> None:
        if seconds is None:
            self._unanswered += 1
        else:
            self._answers[round(1000 * seconds)] += 1

    def report(self) -> str:
        """Describes the traffic since the last report."""
        times = sorted(self._answers.elements())
        answers = f"{len(times)} answers"
        if times:
            median, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
            answers += f" (median {median} ms, p99 {p99} ms, slowest {times[-1]} ms)"
        refused = ", ".join(f"{count} with {status}" for status, count in sorted(self._refused.items()))
        line = f"{answers}, {self._unanswered} unanswered, refused requests: {refused or 'none'}"
        self._answers, self._refused, self._unanswered = Counter(), Counter(), 0
        return line

    async def _note_response(self, _: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.response.status >= 400:
            self._refused[ended.response.status] += 1
