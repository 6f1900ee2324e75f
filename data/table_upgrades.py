"""How each released version of a table's document becomes the next."""

from data.documents import MESSAGE, Fields, take
from data.kinds import Daily, InChannel, Kind, OfTournament, Practice, Private
from data.marks import hand_key, kick_mark, mark_of
from games.results import is_forfeit


def _upgrade_version_1(fields: Fields) -> None:
    seats = fields["seats"]
    for seat in seats:
        seat["exit"] = "left" if seat["gone"] else None
    wait = min(max(900, 4 * fields["timer"]), 86_400) if fields["phase"] == "lobby" else fields["timer"]
    fields["changed_at"] = fields["paused_at"] or (fields["deadline"] or 0) - wait
    if fields["state"]:
        # Nobody knows who chose the moves so far, so they count as the players' own.
        fields["attendance"] = [[fields["log_length"] // len(seats)]] * len(seats)


def _upgrade_version_2(fields: Fields) -> None:
    origin, is_private = fields.pop("origin", {}), fields.pop("private", False)
    kind: Kind = Private(began_in_channel=bool(fields["guild_id"])) if is_private else InChannel()
    if fields.pop("is_practice", False):
        kind = Practice()
    elif "daily" in origin:
        kind = Daily.of(origin["daily"])
    elif "tournament" in origin:
        kind = OfTournament(origin["tournament"], origin["channel"], has_thread=True)
    fields.pop("is_repeatable", None)
    fields["told"] = len(fields["story"])
    fields["kind"] = kind.to_fields()
    # That version went on counting missed turns for those who had gone, and kept none for former players.
    fields["former"] = [[at, seat, [1]] for at, seat in fields.get("former", ())]
    fields["attendance"] = [
        [max(1, counts[0])] if seat["gone"] else counts
        for seat, counts in zip(fields["seats"], fields.get("attendance", ()), strict=False)
    ]


def _upgrade_version_3(fields: Fields) -> None:
    for seat in (*fields["seats"], *(former[1] for former in fields["former"])):
        # Nobody has told these players of reflexes, so the table plays none of their cards unasked.
        seat["is_asked"], seat["seen_at"] = True, fields.get("changed_at", 0)
        seat.pop("auto_pass", None)
    for counts in (*fields["attendance"], *(former[2] for former in fields["former"])):
        counts[2:3] = [0] * len(counts[2:3])
    if "day" in (kind := fields["kind"]):
        fields["kind"] = Daily.of(kind["day"]).to_fields()
    fields["shown_at"] = fields.get("changed_at", 0)
    nudges = fields.pop("nudges", ())
    was_nudged = any(ask_id is not None and ask_id == fields["ask_id"] for _, ask_id, *_ in nudges)
    fields["nudges_due"] = int(was_nudged)
    fields["calls"] = [
        ["lobby enough" if ask_id is None else f"turn {ask_id} 1 {seat}", *where]
        for seat, ask_id, *where in nudges
    ]


def _upgrade_version_4(fields: Fields) -> None:
    """Its rematch becomes an ordinary lobby, because nobody knows whether the terms have changed."""
    fields["kicked_marks"] = [kick_mark(each, fields["guild_id"]) for each in fields.pop("banned", ())]
    called = [user_id for _, _, user_ids in fields.get("invitations", ()) for user_id in user_ids]
    fields["called_marks"] = [mark_of(each, fields["id"]) for each in called]
    seated = zip(fields["seats"], fields["attendance"], strict=False)
    for seat, counts in (*seated, *(each[1:] for each in fields["former"])):
        turns, missed = [*counts, 0, 0][:2]
        seat["has_moved"] = not seat["level"] and (turns > missed or is_forfeit(seat.get("exit")))
    fields["forgotten_marks"] = fields.pop("barred", ())
    _gather_the_ledger(fields)
    _split_into_parts(fields)


def _gather_the_ledger(fields: Fields) -> None:
    ledger = [*fields.pop("calls"), [MESSAGE, fields["channel_id"], fields.pop("message_id"), "followed"]]
    for seat in (*fields["seats"], *(former[1] for former in fields["former"])):
        channel_id, message_id = seat.pop("dm_channel_id", None), seat.pop("dm_message_id", None)
        if message_id and seat["user_id"]:
            ledger.append([hand_key(seat["user_id"], fields["id"]), channel_id, message_id, "followed"])
    fields["ledger"] = ledger
    del fields["shown_at"]


def _split_into_parts(fields: Fields) -> None:
    phase, reason, since = fields.pop("phase"), fields.pop("reason"), fields.pop("paused_at")
    stages = {
        "lobby": take(fields, "old_teams expected starts_with invites_at invitations called_marks"),
        "playing": take(fields, "is_unattended"),
        "paused": {"reason": reason, "since": since or fields["changed_at"]},
        "closed": {"reason": reason},
    }
    fields["stage"] = {"name": phase, **stages.get(phase, {})}
    fields["clock"] = take(fields, "ask_id deadline nudge_at nudges_due called_at waits_until time_up_at")
    play = "state story told acted_at log_length attendance former finish_votes votes_until ending was_hinted"
    fields["play"] = take(fields, play)


def _upgrade_version_5(fields: Fields) -> None:
    fields["kind"].pop("par", None)


STEPS = (_upgrade_version_1, _upgrade_version_2, _upgrade_version_3, _upgrade_version_4, _upgrade_version_5)
