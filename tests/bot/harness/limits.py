"""Discord's limits, of which simcord enforces only some. Each function yields the ones that a payload breaks."""

import re

MEBIBYTE = 2**20
BUTTON, SELECT = 2, 3


def of_message(body, files):
    embeds = body.get("embeds") or []
    yield from _at_most(2000, "content", body.get("content"))
    yield from _at_most(25, "nonce", body.get("nonce"))
    yield from _at_most(10, "embeds", embeds)
    yield from _at_most(6000, "embeds in all", "".join(text for embed in embeds for text in embed_texts(embed)))
    for embed in embeds:
        yield from _at_most(256, "title", embed.get("title"))
        yield from _at_most(256, "author", embed.get("author", {}).get("name"))
        yield from _at_most(4096, "description", embed.get("description"))
        if not (embed_texts(embed) or embed.get("image")):
            yield "an embed is empty"
    yield from _of_files(files, embeds)
    yield from _of_rows(body.get("components") or [])


def of_form(form):
    yield from _at_most(45, "form title", form["title"])
    yield from _at_most(100, "form id", form["custom_id"])
    yield from _at_most(5, "form components", form["components"])
    for row in form["components"]:
        yield from _at_most(45, "form label", row.get("label"))
        yield from _at_most(100, "form description", row.get("description"))


def of_choices(choices):
    yield from _at_most(25, "choices", choices)
    for choice in choices:
        yield from _between(1, 100, "choice name", choice["name"])
        yield from _between(1, 100, "choice value", choice["value"])


def of_commands(commands):
    for command in commands:
        yield from _at_most(8000, "command", "".join(_command_texts(command)))
        yield from _of_command(command)


def embed_texts(embed):
    author, footer = embed.get("author", {}), embed.get("footer", {})
    return list(filter(None, (author.get("name"), embed.get("title"), embed.get("description"), footer.get("text"))))


def _of_files(files, embeds):
    yield from _at_most(10, "files", files)
    for file in files:
        yield from _at_most(10 * MEBIBYTE, "file", file.data)
    pictures = [file for file in files if file.is_picture]
    for picture in pictures:
        yield from _between(1, 1024, "alt text", picture.alt)
    if {embed["image"]["url"] for embed in embeds if "image" in embed} != {f"attachment://{f.name}" for f in pictures}:
        yield "the embeds' images are not the pictures"


def _of_rows(rows):
    yield from _at_most(5, "rows", rows)
    controls = [control for row in rows for control in row["components"]]
    if len({control["custom_id"] for control in controls}) < len(controls):
        yield "a custom_id is repeated"
    for row in rows:
        has_menu = any(control["type"] == SELECT for control in row["components"])
        yield from _between(1, 1 if has_menu else 5, "row", row["components"])
    for control in controls:
        yield from _between(1, 100, "custom_id", control["custom_id"])
        yield from _between(1, 80, "label", control["label"]) if control["type"] == BUTTON else _of_menu(control)


def _of_menu(menu):
    options = menu["options"]
    yield from _at_most(150, "placeholder", menu.get("placeholder"))
    yield from _between(1, 25, "options", options)
    if not 0 <= menu["min_values"] <= menu["max_values"] <= len(options):
        yield "a menu asks for more than it offers"
    if len({option["value"] for option in options}) < len(options):
        yield "an option is repeated"
    for option in options:
        yield from _between(1, 100, "option label", option["label"])
        yield from _between(1, 100, "option value", option["value"])
        yield from _at_most(100, "option description", option.get("description"))


def _of_command(command):
    options = command.get("options", [])
    if not re.fullmatch(r"[-_a-z0-9]{1,32}", command["name"]):
        yield f"{command['name']!r} is no name for a command or an option"
    yield from _between(2, 100, f"description of {command['name']}", command["description"])
    yield from _at_most(25, "command options", options)
    yield from of_choices(command.get("choices", []))
    for option in options:
        yield from _of_command(option)


def _command_texts(command):
    yield from (command["name"], command.get("description", ""), str(command.get("value", "")))
    for part in (*command.get("options", ()), *command.get("choices", ())):
        yield from _command_texts(part)


def _at_most(most, what, value):
    return _between(0, most, what, value)


def _between(least, most, what, value):
    if not least <= len(value or ()) <= most:
        yield f"{what}: {len(value or ())} is not within {least} to {most}"
