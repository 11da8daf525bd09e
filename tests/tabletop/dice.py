"""Dice that fall as a test says."""

from collections import defaultdict, deque

from engine.core.dice import Roll, Seal

MOST_ROLLS = 300


class ScriptedDice:
    """Throws are scripted by rule and seat, so a test need not know in what order the engine rolls."""

    def __init__(self):
        self.rolls = []
        self.usual = {}
        """The face of an unscripted die, by rule and seat. Any other shows 1."""
        self._scripts = defaultdict(deque)
        self.sealed = []
        """The text of each seal."""
        self.opened = []

    def script(self, rule, seat, *throws):
        """Each throw lists the first faces of one roll."""
        self._scripts[rule, seat].extend(throws)

    @property
    def unused(self):
        return {purpose: list(throws) for purpose, throws in self._scripts.items() if throws}

    def roll(self, throw):
        assert len(self.rolls) < MOST_ROLLS, f"the script never lets {throw.rule} end"
        script = self._scripts[throw.rule, throw.seat]
        faces = list(script.popleft()) if script else []
        assert len(faces) <= throw.count, f"{faces} was scripted for {throw.key}, which has {throw.count} dice"
        faces += [self.usual.get((throw.rule, throw.seat), 1)] * (throw.count - len(faces))
        self.rolls.append(Roll(number=len(self.rolls) + 1, faces=faces, **throw.model_dump(exclude={"count"})))
        return self.rolls[-1]

    def seal(self, seat, text):
        self.sealed.append(text)
        return Seal(number=len(self.sealed), digest="0" * 64)

    def open(self, number):
        self.opened.append(self.sealed[number - 1])
