"""A game's rules in our own words, each under the key that its events, rolls and refusals carry."""

import re
from dataclasses import dataclass

from engine.core.names import Choice, Fit, matches, words

_HEADING = re.compile(r"^## (?P<title>.+) \(`(?P<key>[\w-]+)`\)\n", re.MULTILINE)


@dataclass(frozen=True)
class Rule:
    key: str
    title: str
    text: str


@dataclass(frozen=True)
class Rulebook:
    preface: str
    rules: dict[str, Rule]

    @classmethod
    def parse(cls, *documents: str) -> "Rulebook":
        """Read Markdown in which each rule is headed ``## Title (`key`)``. The preface is the first document's."""
        parts = [_HEADING.split(document) for document in documents]
        rules = (
            Rule(key, title, text.strip())
            for part in parts
            for title, key, text in zip(part[1::3], part[2::3], part[3::3], strict=True)
        )
        return cls(parts[0][0].strip(), {rule.key: rule for rule in rules})

    def find(self, query: str) -> list[Rule]:
        """The rules whose key or title fits best or, failing that, whose text has the words."""
        choices = [Choice(rule.key, rule.key, (rule.title,)) for rule in self.rules.values()]
        _, found = matches(words(query), choices, Fit.TYPO)
        wanted = set(words(query))
        mentioning = [rule for rule in self.rules.values() if wanted <= set(words(f"{rule.title} {rule.text}"))]
        return [self.rules[choice.id] for choice in found] or mentioning
