"""The part of a reply that its writer marked as the answer. Unmarked prose is never searched.

The choice never depends on which part is right, so offering several sums gains nothing.
"""

import re

from pocket24.arithmetic.working import says_no_solution, without_step_numbers

_TAG = re.compile(r"<answer>((?:(?!<answer>).)*?)</answer>", re.IGNORECASE | re.DOTALL)
_BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
_LABEL = re.compile(r"(?:\banswer(?: is)?|答案[是为為]?|答)[*_ ]{0,3}:", re.IGNORECASE)
# The stars of 2**3**1 are powers, not bold type.
_BOLD = r"(?<![0-9A-Za-z)\]])\*\*(?=[^\s*])((?:[^*]|\*(?!\*))+)\*\*(?![0-9(])"
_EMPHASIS = re.compile(rf"```(?:[a-z]*\n)?([^`]+)```|`([^`]+)`|__([^_]+)__|{_BOLD}")
_SUM = re.compile(r"[0-9AJQK)}\]]\s*(?:[-+*/x]\s*[-0-9AJQK({\[]|\\[a-z*])|\\[dt]?frac", re.I)
# A word, but not a LaTeX command or a run of cards such as KxA.
_PROSE = re.compile(r"(?<![\\a-z])(?![ajqkx]+(?![a-z]))[a-z]{2}|[\u4e00-\u9fff]", re.IGNORECASE)
# Where the prose goes on after an answer: a new sentence, a remark in brackets, or a tick.
_NEXT_SENTENCE = re.compile(
    r"(?:[.。!,;]\s?|\s?\((?![ajqkx]+\b))(?=[a-z]{2}|I |[\u4e00-\u9fff])|[✓✔✅]", re.IGNORECASE
)
# The 24! of "= 24!" is a cheer, and no factorial.
_CHEER = re.compile(r"(=\s*[0-9]+)!+$")
_START_OF_FORMULA = re.compile(r"[\n$:]|\\[(\[]")


def marked_part(reply: str) -> str:
    """The last tag, box or label; failing that, the last sum in bold or backticks; or else all."""
    marks = [mark for kind in (_TAG, _BOX, _LABEL) for mark in kind.finditer(reply)]
    if marks:
        reply = _part_at(max(marks, key=re.Match.start), reply)
    bare = _EMPHASIS.sub(_inside, reply)
    if not _has_prose(bare):
        return bare
    parts = map(_inside, _EMPHASIS.finditer(reply))
    return [bare, *filter(_could_be_answer, parts)][-1]


def _part_at(mark: re.Match[str], reply: str) -> str:
    if mark.re is _TAG:
        return mark[1]
    after = reply[mark.end() :]
    return _boxed(reply[: mark.start()], after) if mark.re is _BOX else _labelled(after)


def _boxed(before: str, after: str) -> str:
    depth, inside = 1, after
    for brace in re.finditer("[{}]", after):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            inside = after[: brace.start()]
            break
    # A box around the result alone marks the sum that leads to it.
    if before.rstrip().endswith("=") and inside.strip().isdigit():
        return _START_OF_FORMULA.split(before)[-1] + inside
    return inside


def _labelled(after: str) -> str:
    """What follows a label, up to where the prose goes on."""
    # Bold type may close after the label, as in **Answer:**, or after the answer.
    after = re.sub(r"^\*\*(?=\s)", "", after).strip()
    if fenced := after.startswith("```") and _EMPHASIS.match(after):
        return _inside(fenced)
    first, *others = after.splitlines() or [""]
    lines = [_NEXT_SENTENCE.split(first, maxsplit=1)[0]]
    for line in others if lines == [first] else ():
        if _has_prose(line) or (not line.strip() and "=" not in first):
            break
        lines.append(line)
    text = _CHEER.sub(r"\1", "\n".join(lines).strip().strip('"“”'))
    return re.sub(r"^\*\*|\*\*(?=\.?$)", "", text) if text.count("**") == 1 else text


def _inside(emphasis: re.Match[str]) -> str:
    return emphasis[emphasis.lastindex or 0]


def _has_prose(text: str) -> bool:
    return bool(_PROSE.search(without_step_numbers(text)))


def _could_be_answer(part: str) -> bool:
    return says_no_solution(part) or (bool(_SUM.search(part)) and not _has_prose(part))
