"""How each released version of a tournament's document becomes the next."""

from data.documents import MESSAGE, PODIUM, Fields, take


def _upgrade_version_1(fields: Fields) -> None:
    fields["threads"], fields["has_podium"] = [], fields["is_retired"]
    if fields["phase"] != "signup":
        fields["deadline"] = None
    for entrant in fields["entrants"]:
        del entrant["earned"]
    for pairing in (pairing for game in fields["rounds"] for pairing in game):
        del pairing["winners"]
        pairing["awarded"] = pairing.pop("points")
        pairing["is_over"] = pairing["awarded"] is not None
        if (thread_id := pairing.pop("thread_id")) and not fields["is_retired"]:
            fields["threads"].append({"id": thread_id, "table_id": pairing["table_id"]})


def _upgrade_version_2(fields: Fields) -> None:
    """Notes the pings that have gone out under the keys of their calls, so that none is sent again."""
    for name in ("listing", "is_league", "repeats", "next_id", "empty_evenings"):
        fields.pop(name, None)
    if fields["phase"] == "running":
        fields["announced_at"] = fields["starts_at"]
        fields["has_called"] = False
    start = f"start {fields.get('called_at')}" if fields.get("has_called") else None
    keys = [start] if start else []
    for number, game in enumerate(fields["rounds"], start=1):
        called = [
            f"table {each['table_id']}" for each in game if each.get("is_called") and not each["is_over"]
        ]
        keys += [f"game {number}", *called] if called else []
    channel_id, pings = fields["channel_id"], fields.pop("pings", [])
    fields["calls"] = [[key, channel_id, None] for key in keys]
    fields["calls"] += [[start or f"game {game}", channel_id, message_id] for game, message_id in pings]


def _upgrade_version_3(fields: Fields) -> None:
    old = dict(fields)
    at, announced_at = old["starts_at"], old.get("announced_at") or old["starts_at"]
    kept = take(fields, "id guild_id channel_id organiser_id locale phase name is_official series_id")
    kept |= take(fields, "ends_series local_start is_paused entrants threads ended_at")
    kept["terms"] = take(fields, "game games timer seats length rated chosen options has_check_in")
    fields.clear()
    fields |= kept | {"games": old["rounds"], "forgotten_marks": old.get("barred", [])}
    fields["reminded_at"] = old.get("called_at")
    times = {"closes_at": old["deadline"], "announced_at": announced_at}
    fields["start"] = {"name": "unset", **times, **take(old, "no_start")}
    if at:
        reminder = "sent" if old.get("has_called") else old.get("calls_at")
        times = {"at": at, "announced_at": announced_at, "planned_at": announced_at, "reminder": reminder}
        fields["start"] = {"name": "announced", **times, **take(old, "is_put_off")}
    fields["asking"] = old.get("asked_at") and [old["asked_at"], old["is_ask_called"]]
    fields["outage"] = [old.get("told_at", 0), old.get("was_interrupted", False)]
    what = "weekly-time" if old.get("is_revised_for_good") else "time"
    fields["revision"] = old.get("revised_at") and [old["revised_at"], old["revised_by"], what]
    renamed = {f"moved {old.get('told_at')}": f"moved {announced_at}"}
    fields["ledger"] = [[renamed.get(key, key), *where] for key, *where in old["calls"]]
    fields["ledger"] += [[MESSAGE, old["channel_id"], old["message_id"], "followed"]]
    fields["ledger"] += [[PODIUM, 0, None, "followed"]] * bool(old.get("has_podium"))
    for entrant in fields["entrants"]:
        entrant["was_dropped"] = take(entrant, "is_owed_a_word is_unaware").get("is_owed_a_word", False)
    for pairing in (pairing for game in fields["games"] for pairing in game):
        pairing.pop("unaware", None)


STEPS = (_upgrade_version_1, _upgrade_version_2, _upgrade_version_3)
