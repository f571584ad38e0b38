"""Discrete Bayesian networks in the Bayesian Interchange Format (BIF)."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError
from itertools import product
from os import PathLike
from pathlib import Path
from urllib.parse import unquote

import numpy as np

from kbtools.formats.text import read_text
from kbtools.incomplete.bayes_net import BayesNet, Variable
from kbtools.model.arrays import Floats
from kbtools.model.errors import InputError, Place
from kbtools.outputs import Output

MAX_TABLE_CELLS = 2**24
"""Most probabilities in one network. A `default` row could otherwise ask for any number."""
_MAX_PARENTS = 30
_ROUNDING = 0.0101
"""How far from one a row may sum, as 0.33, 0.33, 0.33 does."""

_MARKS = frozenset("{}(),;|")
_TOKEN = re.compile(
    r'(//[^\n]*|/\*.*?(?:\*/|\Z))|"[^"\n]*"|[{}(),;|]|(?:[^\s{}(),;|/]|/(?![/*]))+', re.DOTALL
)
_TYPE = re.compile(r"discrete\[(\d{1,9})\]", re.IGNORECASE)
_NAME = r"(?:[A-Za-z_][\w.?%-]*|\d+[A-DF-Za-df-z_]\w*)"
_KEYWORDS = "network|variable|probability|property|type|discrete|table|default"
_PLAIN_NAME = re.compile(rf"(?!(?:{_KEYWORDS})\Z|__){_NAME}", re.ASCII)
_PLAIN_STATE = re.compile(rf"{_PLAIN_NAME.pattern}|\d+", re.ASCII)
"""What pyAgrum's grammar allows, which is the strictest."""
# pgmpy takes `table` or `default`, even within a word, for a keyword if a number could follow.
_FALSE_KEYWORD = re.compile(r"(?:table|default)(?=[-.\deE])")
_TO_ENCODE = re.compile(r"[^A-Za-z0-9]|(?<=tabl)e|(?<=defaul)t")
_ENCODED = "__"
"""How an encoded name starts. The rest is percent-encoded with _ for %, as pyAgrum saves no %."""
_ALL_ENCODED = "percent-encoded-names"
"""The property by which release 0.1.0 said that all of a file was percent-encoded."""

BIF = Output(comment="// {}")


@dataclass
class _Block:
    """A probability block. Its rows are keyed by parents' states, or by `table` or `default`."""

    place: Place
    parents: list[str]
    rows: dict[tuple[str, ...] | str, tuple[Place, list[float]]] = field(default_factory=dict)


def read_bif(path: str | PathLike[str]) -> BayesNet:
    """Read a network, with names exactly as written and each row scaled to sum to one."""
    parser = _Parser(Path(path))
    parser.read_blocks()
    variables, blocks = parser.variables, parser.blocks
    if not variables:
        raise InputError("no variable is declared. Give a BIF file.", Place(path))
    _check_families(variables, blocks, Place(path))
    position = {name: index for index, name in enumerate(variables)}
    net = BayesNet(
        tuple(variables.values()),
        tuple(tuple(position[parent] for parent in blocks[name].parents) for name in variables),
        tuple(_table(variable, blocks[name], variables) for name, variable in variables.items()),
    )
    try:
        _ = net.order
    except CycleError as error:
        cycle = [net.variables[index].name for index in error.args[1]]
        raise InputError(
            f"the arcs form a cycle: {' -> '.join(cycle)}. Remove one.", blocks[cycle[0]].place
        ) from None
    return net


def write_bif(net: BayesNet, path: str | PathLike[str]) -> None:
    """Write a network with every digit. A name that BIF cannot hold is encoded: 12+ as __12_2B.

    The only file that it replaces is a network that kbtools wrote, and that has not been edited.
    """
    names = [_spell(variable.name, _PLAIN_NAME) for variable in net.variables]
    states = [[_spell(state, _PLAIN_STATE) for state in each.states] for each in net.variables]
    lines = ["network unknown {", "}"]
    for name, own in zip(names, states, strict=True):
        declaration = f"  type discrete [ {len(own)} ] {{ {', '.join(own)} }};"
        lines += [f"variable {name} {{", declaration, "}"]
    for name, parents, table in zip(names, net.parents, net.tables, strict=True):
        given = f" | {', '.join(names[parent] for parent in parents)}" if parents else ""
        lines.append(f"probability ( {name}{given} ) {{")
        rows = table.reshape(-1, table.shape[-1]).tolist()
        for key, row in zip(product(*(states[parent] for parent in parents)), rows, strict=True):
            label = f"({', '.join(key)})" if parents else "table"
            lines.append(f"  {label} {', '.join(map(repr, row))};")
        lines.append("}")
    BIF.write(Path(path), "\n".join(lines) + "\n")


def _spell(word: str, plain: re.Pattern[str]) -> str:
    if plain.fullmatch(word) and not _FALSE_KEYWORD.search(word):
        return word
    return _ENCODED + _TO_ENCODE.sub(_percent, word)


def _decoded(word: str) -> str:
    """Another tool's name that only starts like an encoded one stays as it is."""
    if not word.startswith(_ENCODED):
        return word
    name = unquote(word.removeprefix(_ENCODED).replace("_", "%"))
    return name if _spell(name, _PLAIN_NAME) == word else word


def _percent(match: re.Match[str]) -> str:
    return "".join(f"_{byte:02X}" for byte in match[0].encode())


class _Parser:
    def __init__(self, path: Path) -> None:
        self.variables: dict[str, Variable] = {}
        self.blocks: dict[str, _Block] = {}
        self._path, self._line, self._escaped = path, 1, False
        self._tokens = self._tokenise(read_text(path))

    def read_blocks(self) -> None:
        readers = {
            "network": self._network,
            "variable": self._variable,
            "probability": self._probability,
        }
        for token in self._tokens:
            if token.lower() in readers:
                readers[token.lower()]()
            elif token != ";":
                raise self._unexpected(token, "network, variable or probability")

    def _tokenise(self, text: str) -> Iterator[str]:
        counted = 0
        for match in _TOKEN.finditer(text):
            self._line += text.count("\n", counted, match.start())
            counted = match.start()
            if not match[1]:
                yield match[0]

    @property
    def _place(self) -> Place:
        return Place(self._path, self._line)

    def _unexpected(self, token: str, wanted: str) -> InputError:
        return InputError(f"found {token[:40]!r} where BIF has {wanted}. Correct it.", self._place)

    def _until(self, end: str) -> Iterator[str]:
        for token in self._tokens:
            if token == end:
                return
            yield token
        raise InputError(f"the file ends before a closing {end!r}. Is it cut short?", self._place)

    def _words(self, end: str, separators: str = ",") -> list[str]:
        words = []
        for token in self._until(end):
            if token not in _MARKS:
                word = token[1:-1] if len(token) > 2 and token[0] == token[-1] == '"' else token
                words.append(unquote(word) if self._escaped else _decoded(word))
            elif token not in separators:
                raise self._unexpected(token, repr(end))
        return words

    def _statements(self) -> Iterator[str]:
        """The first token of each statement in a block, passing over properties."""
        for token in self._until("}"):
            if token.lower() == "property":
                self._escaped |= list(self._until(";")) == [_ALL_ENCODED]
            elif token != ";":
                yield token

    def _network(self) -> None:
        self._words("{")
        for token in self._statements():
            raise self._unexpected(token, "a property")

    def _variable(self) -> None:
        name = " ".join(self._words("{"))
        for token in self._statements():
            declared = token.lower() == "type" and _TYPE.fullmatch("".join(self._words("{")))
            if not declared or not name:
                raise self._unexpected(token, "variable NAME { type discrete [ N ] { STATES }; }")
            states = self._words("}")
            if not 0 < len(states) == len(set(states)) == int(declared[1]):
                raise InputError(
                    f"{name} declares {declared[1]} states and lists {', '.join(states)}. "
                    "List each once, with quotes around any that holds a space.",
                    self._place,
                )
            if name in self.variables:
                raise InputError(f"{name} is declared twice. Keep one.", self._place)
            self.variables[name] = Variable.declared(name, states)

    def _probability(self) -> None:
        before, family, after = self._words("("), self._words(")", ",|"), self._words("{")
        if before or after or not family:
            raise self._unexpected(" ".join(before + after), "( VARIABLE | PARENTS ) {")
        if family[0] in self.blocks:
            raise InputError(f"{family[0]} has two probability blocks. Keep one.", self._place)
        block = self.blocks[family[0]] = _Block(self._place, family[1:])
        for token in self._statements():
            if token.lower() not in ("(", "table", "default"):
                raise self._unexpected(token, "(STATES), table or default")
            key = tuple(self._words(")")) if token == "(" else token.lower()
            if key in block.rows:
                raise InputError(f"{family[0]} has this row twice. Keep one.", self._place)
            block.rows[key] = (self._place, list(map(self._number, self._words(";"))))

    def _number(self, word: str) -> float:
        try:
            number = float(word)
        except ValueError:
            number = math.nan
        if not 0 <= number <= 1:
            raise self._unexpected(word, "a probability from 0 to 1")
        return number


def _check_families(variables: dict[str, Variable], blocks: dict[str, _Block], file: Place) -> None:
    cells = 0
    for name, block in blocks.items():
        family = [*block.parents, name]
        if undeclared := [member for member in family if member not in variables]:
            raise InputError(f"{undeclared[0]} is not declared. Add its variable.", block.place)
        if len(set(family)) < len(family):
            raise InputError(f"the block of {name} names a variable twice. Keep one.", block.place)
        cells += math.prod(len(variables[member].states) for member in family)
        if cells > MAX_TABLE_CELLS or len(block.parents) > _MAX_PARENTS:
            raise InputError(
                f"{name} passes the limit of {_MAX_PARENTS} parents, or of {MAX_TABLE_CELLS:,} "
                "probabilities in a network. Remove arcs.",
                block.place,
            )
    if missing := [name for name in variables if name not in blocks]:
        raise InputError(f"{missing[0]} has no probability block. Add one.", file)


def _table(child: Variable, block: _Block, variables: dict[str, Variable]) -> Floats:
    parents = [variables[name] for name in block.parents]
    table = np.full([len(member.states) for member in (*parents, child)], np.nan)
    # The general forms go first, so that rows given by name replace them.
    for key in sorted(block.rows, key=lambda key: (key != "default", key != "table")):
        place, numbers = block.rows[key]
        row = f"the row {key if isinstance(key, str) else '(' + ', '.join(key) + ')'}"
        wanted = table.size if key == "table" else len(child.states)
        if len(numbers) != wanted:
            raise InputError(
                f"{row} of {child.name} has {len(numbers)} probabilities. Give {wanted}.", place
            )
        # In a `table` the child varies slowest, and the last parent fastest.
        rows = np.reshape(numbers, (len(child.states), -1)).T
        totals = rows.sum(axis=1, keepdims=True)
        if abs((worst := totals.flat[abs(totals - 1).argmax()]) - 1) > _ROUNDING:
            raise InputError(f"{row} of {child.name} sums to {worst:g}. Make it sum to 1.", place)
        if isinstance(key, str):
            table.reshape(-1, len(child.states))[:] = rows / totals
        else:
            table[_row_index(key, parents, f"{row} of {child.name}", place)] = (rows / totals)[0]
    if np.isnan(table).any():
        *first, _ = np.unravel_index(np.isnan(table).argmax(), table.shape)
        states = ", ".join(parent.states[i] for parent, i in zip(parents, first, strict=True))
        raise InputError(f"{child.name} has no row ({states}). Add it.", block.place)
    return table


def _row_index(
    key: tuple[str, ...], parents: list[Variable], row: str, place: Place
) -> tuple[int, ...]:
    try:
        return tuple(parent.states.index(state) for parent, state in zip(parents, key, strict=True))
    except ValueError:
        names = ", ".join(parent.name for parent in parents)
        raise InputError(f"{row} does not fit. Give a state of each of ({names}).", place) from None
