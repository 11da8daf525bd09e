"""A member of the club. Whatever they do returns the screen that answered it."""

from simcord import actors
from simcord.results import ResponseMessage

from tests.bot.harness.limits import BUTTON


class Person:
    def __init__(self, club, member):
        self.id = member.id
        self.member = member
        self._club = club
        self._typed = []

    @property
    def dm(self):
        return self.member.user.dm_channel

    @property
    def seen(self):
        """Every message, and every edit of one, that was for this person alone."""
        return [shown for shown in self._club.wire.shown if shown.reader_id == self.id and shown.message_id]

    @property
    def screen(self):
        return self.seen[-1]

    @property
    def calls(self):
        """The DMs and mentions that said it was their turn."""
        addressed = (shown for shown in self._club.wire.shown if self.id in (shown.reader_id, *shown.pinged))
        return [shown for shown in addressed if "your turn" in shown.alert.lower()]

    def close_dms(self):
        self._club.wire.closed_dms.add(self.id)

    def open_dms(self):
        self._club.wire.closed_dms.remove(self.id)

    async def type(self, text, reply_to=None):
        """Send the bot a DM."""
        reference = reply_to and {"channel_id": str(self.dm.id), "message_id": str(reply_to.message_id)}

        async def send():
            self._typed.append(await self.member.user.send_dm(text, reference=reference))

        return await self._answer_to(send())

    async def send_photo(self):
        """A DM with a file and no text."""
        files = self._club.env.backend.store_attachments(self.dm.id, [("photo.jpg", b"photo")])
        return await self._answer_to(self.member.user.send_dm(attachments=files))

    async def edit(self, text, which=-1):
        """Edit one of the DMs that they typed."""
        return await self._answer_to(self.member.user.edit(self._typed[which], text))

    async def pin_a_dm(self):
        """Discord tells of a pin by a message with no text, in the name of whoever pinned."""
        env = self._club.env
        env.backend.set_pinned(self.dm.id, self.screen.message_id, True, actor_id=self.id)
        return await self._answer_to(env.settle())

    async def run(self, command, /, where=None, **options):
        """A slash command: in the club's channel, unless `where` is another or their `dm`."""
        actor, place = self._at(where)
        return await self._answer_to(actor.slash(*place, command, **options))

    async def suggestions(self, command, option, typed="", /, where=None, **filled):
        actor, place = self._at(where)
        return [choice["value"] for choice in await actor.autocomplete(*place, command, option, typed, **filled)]

    async def suggested_labels(self, command, option, typed="", /, where=None, **filled):
        actor, place = self._at(where)
        return [choice["name"] for choice in await actor.autocomplete(*place, command, option, typed, **filled)]

    async def press(self, label, on=None):
        """A button of their latest screen, or of `on`."""
        on = on or self.screen
        return await self._answer_to(self._actor(on).click(self._message(on), custom_id=on.button_id(label)))

    async def press_id(self, custom_id, on):
        """A press that the message no longer offers, like the second of a double click, or never did."""
        data = {"custom_id": custom_id, "component_type": BUTTON}
        return await self._answer_to(actors._component_interaction(self._actor(on), self._club.stored(on), data))

    async def pick(self, *labels, on=None):
        """From whichever menu offers the first of these."""
        on = on or self.screen
        assert set(labels) <= set(on.options), f"not all among {on.options} on\n{on}"
        menu = next(menu for menu in on.menus if labels[0] in (option["label"] for option in menu["options"]))
        values = [option["value"] for option in menu["options"] if option["label"] in labels]
        return await self._answer_to(self._actor(on).select(self._message(on), values, custom_id=menu["custom_id"]))

    async def fill_in(self, label, *texts, on=None):
        """Press a button that opens a form, and submit that with a text for each box."""
        on = on or self.screen
        opened = await self._actor(on).click(self._message(on), custom_id=on.button_id(label))
        boxes = [row["component"]["custom_id"] for row in opened.modal["components"]]
        return await self._answer_to(self._actor(on).submit_modal(opened, dict(zip(boxes, texts, strict=True))))

    async def rule(self, command, /, **options):
        """Give a `/referee` command, and confirm it or ask for consent. Returns the channel's latest report."""
        preview = await self.run(f"referee {command}", **options)
        assert preview.title == "Ruling: not made yet", preview
        await self.press(preview.buttons[0], preview)
        return self._club.reports[-1]

    async def my_turn(self):
        """Press My turn under the latest post in the channel that has it."""
        return await self.press("My turn", next(post for post in self._club.posts[::-1] if "My turn" in post.buttons))

    async def _answer_to(self, deed):
        """The first new screen for this person or, failing that, the last report or post. None if there is neither."""
        shown = self._club.wire.shown
        start = len(shown)
        async with self._club.watching():
            await deed
        private = [each for each in shown[start:] if each.reader_id == self.id and "Your turn in" not in each.alert]
        public = [each for each in shown[start:] if each.reader_id is None]
        reports = [each for each in public if each.title.startswith("Report")]
        return next(iter(private or reports[-1:] or public[-1:]), None)

    def _at(self, where):
        where = where or self._club.channel
        return (self.member, [where]) if where.guild else (self.member.user, [])

    def _actor(self, shown):
        return self.member.user if shown.channel_id == self.dm.id else self.member

    def _message(self, shown):
        return ResponseMessage(self._club.env, self._club.stored(shown))
