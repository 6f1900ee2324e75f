"""`check --online --channel`: tries in one channel what play depends on, and removes what it made."""

import asyncio
import io
from contextlib import suppress

import discord

from cogs.cli.report import Report
from cogs.core.errors import REQUEST_FAILED
from cogs.core.messages.echo import ECHO_SECONDS
from cogs.core.outbox.attachments import SentPicture, picture_on
from cogs.core.screens.components import ACCENT, Button, Gallery, Screen, framed
from cogs.core.screens.layout import PICTURE_FILE, layout_of
from cogs.core.screens.pictures import Picture
from cogs.graphics.chart import Chart, draw_chart

_NO_PICTURE = "Discord took the message, but its gallery has no attachment"
_JOINING_SECONDS = 0.5
_GATEWAY_SECONDS = 20
_REPORT_IT = "report this line as a bug"
_TEST_TEXT = "A test, which removes itself."


async def try_channel(report: Report, client: discord.Client, channel_id: int) -> None:
    channel: object = None
    with report.step("Channel", "copy the channel's id again, and give the bot View Channel there"):
        channel = await client.fetch_channel(channel_id)
        if not isinstance(channel, discord.abc.Messageable):
            report.failed("Channel", "it takes no messages", "name a text channel")
    if not isinstance(channel, discord.abc.Messageable):
        return
    report.passed("Channel", "found")
    message = None
    with report.step("Post a table", "give the bot Send Messages and Attach Files there"):
        message = await channel.send(view=layout_of(_screen(1)), file=_upload(1))
        _judge(report, "Post a table", picture_on(message, _screen(1)))
    if message is None:
        return
    thread = None
    try:
        await _try_edits(report, message)
        await _try_echo(report, client, message)
        if isinstance(channel, discord.TextChannel):
            cure = "give the bot Create Public Threads and Send Messages in Threads"
            with report.step("Make a thread", cure):
                thread = await message.create_thread(name="Hornochse check")
                report.passed("Make a thread", "done")
        if thread and (app := client.application):
            await _try_mention(report, thread, (app.team and app.team.owner_id) or app.owner.id)
    finally:
        await _clean_up(report, message, thread)


async def _try_mention(report: Report, thread: discord.Thread, owner_id: int) -> None:
    """A tournament brings its players into their thread like this."""
    cure = f"the app's owner must be able to see the channel; if they can, {_REPORT_IT}"
    with report.step("Add by a mention", cure):
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(owner_id)])
        await thread.send(f"A test, <@{owner_id}>.", allowed_mentions=only_them)
        await asyncio.sleep(_JOINING_SECONDS)
        await thread.fetch_member(owner_id)
        report.passed("Add by a mention", "the app's owner is in the thread")


async def _try_edits(report: Report, message: discord.Message) -> None:
    sent, screen = None, _screen(2)
    with report.step("Change the picture", _REPORT_IT):
        edited = await message.edit(view=layout_of(screen), attachments=[_upload(2)])
        _judge(report, "Change the picture", sent := picture_on(edited, screen))
    if sent:
        cure = f"none is needed, as the bot then uploads it again; {_REPORT_IT}"
        with report.step("Keep the picture", cure):
            view = layout_of(_screen(2, "Nearly done."))
            edited = await message.edit(view=view, attachments=[sent.attachment])
            _judge(report, "Keep the picture", picture_on(edited, screen))


async def _try_echo(report: Report, client: discord.Client, message: discord.Message) -> None:
    """Before a turn times out, the bot changes the table's colour by a shade, and waits to hear of that."""
    listening = asyncio.create_task(client.connect(reconnect=False))
    cure = f"let this machine open a websocket to Discord; if it can, {_REPORT_IT}"
    with report.step("Echo of an edit", cure):
        try:
            await client.wait_for("connect", timeout=_GATEWAY_SECONDS)
            for shade in (0, 1):
                echo = client.wait_for(
                    "raw_message_edit", check=lambda edit: edit.message_id == message.id, timeout=ECHO_SECONDS
                )
                view = layout_of(framed(_TEST_TEXT, accent=ACCENT ^ shade))
                await asyncio.gather(echo, message.edit(view=view, attachments=[]))
            report.passed("Echo of an edit", "heard")
        finally:
            listening.cancel()
            await asyncio.gather(listening, return_exceptions=True)


async def _clean_up(report: Report, message: discord.Message, thread: discord.Thread | None) -> None:
    with report.step("Clean up", "delete the test message and its thread by hand"):
        try:
            is_gone = thread is None or await _remove(thread)
        finally:
            await message.delete()
        left = "message removed; without Manage Threads, the thread is left for you to delete"
        report.passed("Clean up", "all removed" if is_gone else left)


async def _remove(thread: discord.Thread) -> bool:
    try:
        await thread.delete()
    except discord.Forbidden:
        # Play needs no Manage Threads, so the invite link does not ask for it.
        with suppress(*REQUEST_FAILED):
            await thread.edit(archived=True)
        return False
    return True


def _judge(report: Report, what: str, sent: SentPicture | None) -> None:
    if sent:
        report.passed(what, "done")
    else:
        report.failed(what, _NO_PICTURE, _REPORT_IT)


def _picture(step: int) -> Picture:
    return Picture(draw_chart, Chart((0, step, 3)))


def _upload(step: int) -> discord.File:
    return discord.File(io.BytesIO(_picture(step).png()), PICTURE_FILE)


def _screen(step: int, text: str = _TEST_TEXT) -> Screen:
    button = Button("Test", "hn:check", disabled=True)
    return framed("### Hornochse", text, Gallery(_picture(step), "A test picture", ""), button)
