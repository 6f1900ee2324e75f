"""The shortcuts must send what discord.py itself would. Both go to a loopback server, read by aiohttp."""

import json
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from benchmarks.harness.model import BOT_ID, Channel, Interaction, Message, user_payload
from cogs import shortcuts
from cogs.pictures import Picture
from cogs.screens import button, framed, gallery, rows

# Every byte, and what looks like the end of a part.
PICTURE = bytes(range(256)) + b"\r\n--\r\n\r\n"
CHANNEL = Channel(20, 10)
MESSAGE = Message(30, CHANNEL, owner=40)


@pytest.fixture
async def loopback(monkeypatch):
    received, statuses = [], []

    async def receive(request):
        files = {}
        if request.content_type == "multipart/form-data":
            form = dict(await request.post())
            body = json.loads(form.pop("payload_json"))
            files = {name: (part.filename, part.file.read()) for name, part in form.items()}
        else:
            body = await request.json()
        # These ask for Discord's default, and for a response that the bot does not read.
        assert not body.get("data", body).pop("tts", False)
        query = {name: value for name, value in request.query.items() if name != "with_response"}
        received.append((request.method, request.path, query, body, files))
        answer = {**MESSAGE.payload(), "retry_after": 0}
        if request.path.endswith("callback"):
            answer = {"interaction": {"id": "50", "type": 3}, "retry_after": 0}
        headers = {"Content-Type": "application/json", "Via": "loopback"}
        return web.Response(
            body=json.dumps(answer), status=statuses.pop() if statuses else 200, headers=headers
        )

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", receive)
    async with TestServer(app) as server, aiohttp.ClientSession() as session:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}")
        client = discord.Client(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        )
        client.http._HTTPClient__session = session
        client._connection.user = discord.ClientUser(state=client._connection, data=user_payload(BOT_ID))
        payload = Interaction(50, 40, CHANNEL, MESSAGE).payload(3, {"custom_id": "x", "component_type": 2})
        tap = discord.Interaction(data=payload, state=client._connection)
        yield SimpleNamespace(tap=tap, received=received, statuses=statuses)


def screen(pictured):
    parts = ['Ärger 🐮 "@everyone"\r\n--', pictured and gallery("alt"), *rows([button("5", "hn:hand:1")])]
    return framed(*parts, picture=Picture(bytes, PICTURE) if pictured else None)


@pytest.mark.parametrize("pictured", [True, False])
async def test_each_request_is_the_one_that_discord_py_sends(loopback, pictured):
    tap, shown = loopback.tap, screen(pictured)
    await tap.response.edit_message(**await shown.as_arguments("attachments"))
    await tap.edit_original_response(**await shown.as_arguments("attachments"))
    await tap.followup.send(**await shown.as_arguments("files"), ephemeral=True, wait=True)
    await tap.followup.edit_message(30, **await shown.as_arguments("attachments"))

    shortcuts.upload_in_one_piece()
    webhook = shortcuts.Webhook(tap)
    await webhook.update(shown, await shown.files())
    await webhook.edit(shown)
    await webhook.edit(shown, await webhook.follow_up(shown))
    assert loopback.received[4:] == loopback.received[:4]
    assert [files for *_, files in loopback.received] == [
        {"files[0]": ("picture.png", PICTURE)} if pictured else {}
    ] * 8


async def test_an_upload_that_is_tried_again_is_whole_both_times(loopback):
    shortcuts.upload_in_one_piece()
    loopback.statuses.append(429)
    await loopback.tap.response.send_message("Here", files=await screen(True).files())
    first, second = loopback.received
    assert first == second
    assert second[-1] == {"files[0]": ("picture.png", PICTURE)}
