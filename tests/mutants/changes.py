"""Lists the mechanical changes that can be made to a C file.

It reads tokens, not a syntax tree, and relies on the layout that clang-format gives: the braces of
a function start a line, and a binary operator has a space on each side.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TOKEN = re.compile(
    r"""(?P<ignored> /\*.*?\*/ | ^\#(?:\\\n|[^\n])* )
      | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \w+
      | -> | \+\+ | -- | && | \|\| | << | >> | [-+*/%&|^<>=!]= | \S""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)

BINARY_SWAPS = {
    "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==",
    "+": "-", "-": "+", "*": "/", "/": "*", "%": "/", "+=": "-=", "-=": "+=",
    "&&": "||", "||": "&&",
}  # fmt: skip
OTHER_SWAPS = {
    "++": "--", "--": "++", "sg_min": "sg_max", "sg_max": "sg_min",
    "!": "", "true": "false", "false": "true",
}  # fmt: skip

BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
OPERAND_ENDS = {",", ";", "?", ":", "=", "|=", "&=", "+=", "-=", "return", "||"}
NOT_DROPPED = {"if", "else", "for", "while", "do", "switch", "case", "default", "return"}


@dataclass(frozen=True)
class Token:
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Change:
    path: Path
    source: str
    start: int
    end: int
    replacement: str

    def mutant(self) -> str:
        return self.source[: self.start] + self.replacement + self.source[self.end :]

    def __str__(self) -> str:
        """FILE:LINE: and the line, with the change as [old => new]."""
        line = self.source.count("\n", 0, self.start) + 1
        before = self.source[: self.start].rpartition("\n")[2]
        after = self.source[self.end :].partition("\n")[0]
        marked = f"{before}[{self.source[self.start : self.end]} => {self.replacement}]{after}"
        return f"{self.path}:{line}: {' '.join(marked.split())}"


Edit = tuple[int, int, str]  # start, end and replacement


def rule_blocks(source: str) -> Iterator[list[Token]]:
    """The tokens of each function body and each enum of limits, braces included."""
    for block in re.finditer(r"^\{\n.*?^\}|^enum \{.*?\}", source, re.DOTALL | re.MULTILINE):
        yield [
            Token(match[0], match.start(), match.end())
            for match in TOKEN.finditer(source, block.start(), block.end())
            if not match["ignored"]
        ]


def reach(tokens: list[Token], at: int, step: int, ends: set[str]) -> int:
    """The last token, going that way from `at`, before one of `ends` or an enclosing bracket."""
    depth = 0
    while True:
        text = tokens[at + step].text
        if depth == 0 and text in ends:
            return at
        depth += step * BRACKETS.get(text, 0)
        if depth < 0:
            return at
        at += step


def swaps(source: str, token: Token) -> Iterator[Edit]:
    spaced = source[token.start - 1].isspace() and source[token.end].isspace()
    if token.text in BINARY_SWAPS and spaced:
        yield token.start, token.end, BINARY_SWAPS[token.text]
    elif token.text in OTHER_SWAPS:
        yield token.start, token.end, OTHER_SWAPS[token.text]
    elif token.text.isdecimal():
        yield token.start, token.end, str(int(token.text) + 1)


def dropped_conditions(tokens: list[Token], at: int) -> Iterator[Edit]:
    """The whole condition of an `if`, or one operand of && or ||."""
    token = tokens[at]
    if token.text == "if":
        last = reach(tokens, at + 1, 1, set())
        for constant in ("true", "false"):
            yield tokens[at + 2].start, tokens[last].end, constant
    elif token.text in ("&&", "||"):
        ends = OPERAND_ENDS | {token.text}
        yield token.start, tokens[reach(tokens, at, 1, ends)].end, ""
        first = reach(tokens, at, -1, ends)
        if tokens[first - 1].text != token.text:
            yield tokens[first].start, token.end, ""


def dropped_statement(source: str, tokens: list[Token], at: int) -> Iterator[Edit]:
    """A call, an assignment, a `break` or a `continue` that starts at this token."""
    token = tokens[at]
    starts_line = not source[source.rfind("\n", 0, token.start) : token.start].strip()
    follows_statement = tokens[at - 1].text in (";", "{", "}", ")", ":", "else")
    if not starts_line or not follows_statement or token.text in NOT_DROPPED:
        return
    last = reach(tokens, at, 1, {";"})
    statement = source[token.start : tokens[last + 1].end]
    # This leaves out declarations and loop macros, whose first word is followed by another.
    if re.fullmatch(r"\*?\w+(?:[-+.(\[]| [-+*/|&]?=).*;|break;|continue;", statement, re.DOTALL):
        yield token.start, tokens[last].end, ""


def changes_to(path: Path) -> Iterator[Change]:
    source = path.read_text()
    for tokens in rule_blocks(source):
        for at in range(1, len(tokens) - 1):
            for edit in (
                *swaps(source, tokens[at]),
                *dropped_conditions(tokens, at),
                *dropped_statement(source, tokens, at),
            ):
                yield Change(path, source, *edit)
