"""What the bot shows: text, maps and controls."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from engine.campaigns.outlook import Briefing, Card, Stamp
from engine.core.names import Choice
from engine.core.scene import Scene, ScoreHistory
from render import Picture


class Do(StrEnum):
    """What a control or a command asks for. The values live on in posted buttons, so they never change."""

    TURN = "turn"
    ORDER = "order"
    MENU = "menu"
    TYPE = "type"
    STANDING = "standing"
    SHEET = "sheet"
    ODDS = "odds"
    STATUS = "status"
    MAP = "map"
    PUBLIC_MAP = "public-map"
    PAST_MAP = "past-map"
    LOG = "log"
    REPORT = "report"
    RULE = "rule"
    HELP = "help"
    TAKE = "take"
    LEAVE = "leave"
    COMPUTER = "computer"
    OPTIONS = "options"
    START = "start"
    END = "end"
    CONCEDE = "concede"
    OFFER_DRAW = "offer-draw"
    ANSWER_DRAW = "answer-draw"
    ACCEPT = "accept"
    TAKE_BACK = "take-back"
    DICE = "dice"
    EXPORT = "export"
    RULINGS = "rulings"
    RULING = "ruling"
    CONFIRM = "confirm"
    CANCEL = "cancel"
    CONSENT = "consent"
    LOOK = "look"
    ASK_FOR_SIGHT = "ask-for-sight"
    NAME_REFEREE = "name-referee"
    APPEAL = "appeal"
    SEND_APPEAL = "send-appeal"
    APPEALS = "appeals"
    ANSWER_FORM = "answer-form"
    ANSWER_APPEAL = "answer-appeal"
    HOLD = "hold"
    ROLLBACK_FORM = "rollback-form"
    ROLL_BACK_APPEAL = "roll-back-appeal"
    EXTEND = "extend"
    PAUSE = "pause"
    RESUME = "resume"
    AWAY = "away"
    BACK = "back"
    NOTIFY = "notify"
    INVITE = "invite"
    WAKE = "wake"
    DISPATCH = "dispatch"
    DELETE = "delete"
    FORGET = "forget"


class Tone(Enum):
    PLAIN = auto()
    CALL = auto()
    """Something is wanted from the reader."""
    DONE = auto()
    WARNING = auto()


@dataclass(frozen=True)
class Button:
    label: str
    do: Do
    argument: str = ""
    stamp: Stamp | None = None
    tone: Tone = Tone.PLAIN
    campaign_id: int | None = None
    """If it is not that of the screen."""


@dataclass(frozen=True)
class Menu:
    label: str
    do: Do
    choices: Sequence[Choice]
    argument: str = ""
    stamp: Stamp | None = None
    least: int = 1
    most: int = 1


Control = Button | Menu


@dataclass(frozen=True)
class Map:
    scene: Scene
    around: tuple[str, ...] = ()
    """Places to show close up; none for the whole map."""


@dataclass(frozen=True)
class ScoreChart:
    history: ScoreHistory


@dataclass(frozen=True)
class Replay:
    scenes: Sequence[Scene]


Drawing = Map | ScoreChart | Replay | Picture


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes


@dataclass(frozen=True)
class Screen:
    card: Card | None
    title: str
    """Plain text."""
    text: str
    """Markdown, of any length."""
    controls: Sequence[Control] = ()
    maps: Sequence[Drawing] = ()
    tone: Tone = Tone.PLAIN
    footer: str = ""
    files: Sequence[Attachment] = ()
    alert: str = ""
    """A plain line above the rest, which is what a phone's notification shows."""
    mentions: Sequence[int] = ()
    lasting: bool = False
    """Its controls answer in a new message, instead of replacing this one."""
    aside: bool = False
    """It appears beside the screen whose control was used, instead of replacing that."""
    confirmation: Button | None = None
    """The screen asks a question, and this button says yes."""
    delivers: Briefing | None = None
    """Whose news counts as read once this has been shown."""


MY_TURN = Button("My turn", Do.TURN, tone=Tone.CALL)
CANCEL = Button("Cancel", Do.CANCEL)
