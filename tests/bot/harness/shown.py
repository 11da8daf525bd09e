"""Something that the bot put before people, as it was at that moment."""

from dataclasses import dataclass, field

from tests.bot.harness.limits import BUTTON, SELECT, embed_texts


@dataclass(frozen=True)
class Upload:
    name: str
    alt: str
    data: bytes

    @property
    def is_export(self):
        return self.name.endswith(".json")

    @property
    def is_picture(self):
        return not self.name.endswith((".json", ".zip", ".txt"))


@dataclass(frozen=True, repr=False)
class Shown:
    """A message or one edit of it, a form, or a list of suggestions."""

    reader_id: int | None
    """The one user who can see it, or None if the whole channel can."""
    channel_id: int
    message_id: int | None
    body: dict
    uploads: list[Upload] = field(default_factory=list)
    pinged: list[int] = field(default_factory=list)

    @property
    def files(self):
        return {upload.name: upload.data for upload in self.uploads}

    @property
    def alert(self):
        """What a phone's notification shows."""
        return self.body.get("content") or ""

    @property
    def embeds(self):
        return self.body.get("embeds") or []

    @property
    def title(self):
        return self.embeds[0].get("title", "") if self.embeds else ""

    @property
    def campaign(self):
        return self.embeds[0].get("author", {}).get("name") if self.embeds else None

    @property
    def text(self):
        return "\n".join(filter(None, [self.alert, *(text for embed in self.embeds for text in embed_texts(embed))]))

    @property
    def buttons(self):
        return [control["label"] for control in self._controls(BUTTON)]

    @property
    def menus(self):
        return self._controls(SELECT)

    @property
    def options(self):
        return [option["label"] for menu in self.menus for option in menu["options"]]

    def button_id(self, label):
        assert label in self.buttons, f"no such button on\n{self}"
        return self._controls(BUTTON)[self.buttons.index(label)]["custom_id"]

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        controls = [*(f"[{label}]" for label in self.buttons), *(f"<{menu['placeholder']}>" for menu in self.menus)]
        return "\n".join([self.text, " ".join([*(f"({upload.name})" for upload in self.uploads), *controls])])

    def _controls(self, kind):
        rows = self.body.get("components") or []
        return [control for row in rows for control in row.get("components", ()) if control["type"] == kind]
