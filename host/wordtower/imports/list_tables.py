"""Proposes roles for a list that is written as a table."""

import re
from itertools import pairwise

from wordtower.imports import cues
from wordtower.imports import list_titles as titles
from wordtower.imports.entries import entries, parted
from wordtower.imports.marks import bare, has_letters, is_address, item_mark, marked_heading
from wordtower.imports.tables import TITLE_ROWS, Role, Row, Table, nearest, repeats, share

_TOTAL = re.compile(r"(?i)((grand |sub)?totals?|sum|average|score|summe|gesamt\w*|anzahl)[\W\d]*")
_CODE = re.compile(r"^\w+\d$|\.(?:mp3|wav|png|jpg)\]?$|^[-¨/\[]|^\w$|^(?:n|v|adj|adv)\.?$")
_ANKI_COLUMN = re.compile(r"#(\w+) column:([1-9]\d?)")


def propose_table(table: Table) -> None:
    for row in table.rows:
        row.role = _own_role(row)
    _mark_titles(table)
    samples, rows = table.samples(), table.body[:50]
    heads = [table.title(column) for column in range(len(samples))]
    table.roles = [Role.MEANING if any(map(has_letters, cells)) else Role.SKIP for cells in samples]
    for anki in filter(None, (_ANKI_COLUMN.fullmatch(row.text) for row in table.rows[:TITLE_ROWS])):
        if int(anki[2]) <= len(samples):
            table.roles[int(anki[2]) - 1] = Role.LIST if anki[1] == "deck" else Role.SKIP
    named = [i for i in table.columns(Role.MEANING) if share(samples[i], _is_name) >= 0.8]
    words = [column for column in titles.titled(heads, titles.WORDS) if samples[column]]
    free = [i for i in table.columns(Role.MEANING) if i not in named and not (words and heads[i])]
    if not words or any(_holds_words(samples[column]) for column in free):
        words = _judged_words(table, samples, sorted(free + words), words)
    # A column that differs in every row names lists only if a row holds several words.
    has_many = len(words) > 1 or any(cues.length(cell) > 2 for i in words for cell in samples[i])
    titled = titles.titled(heads, titles.LISTS)[:1]
    titled = [i for i in titled if has_many or len(set(samples[i])) < max(4, 0.6 * len(table.body))]
    for column in titled or named:
        table.roles[column] = Role.LIST
    for column in table.columns(Role.MEANING):
        word = nearest(words, column) or 0
        pairs = [(row.cells[column], bare(row.cells[word])) for row in rows if row.cells[column]]
        used = share(pairs, lambda pair: cues.uses(*pair))
        if used >= 0.5 or titles.titled([heads[column]], titles.SENTENCES):
            table.roles[column] = Role.SENTENCE
    for column in words:
        lines = [parted(bare(line))[0] for cell in samples[column] for line in cell.split("\n")]
        table.roles[column] = Role.WORDS if cues.side_by_side(lines) else Role.WORD
    _mark_strays(table, words)
    table.across = table.kind == "typed" or len(table.columns(Role.LIST)) == 1
    table.across |= _is_ordered_across(table.body, words)


def _is_name(cell: str) -> bool:
    return "\n" not in cell and cues.is_heading(bare(cell)) and not titles.titles_words(cell)


def _own_role(row: Row) -> Role:
    texts = [cell for cell in row.filled if has_letters(cell) or cues.is_heading(cell)]
    is_routine = row.text.startswith("Look") and cues.is_furniture(row.text)
    if row.style == "margin" or is_routine or all(map(cues.is_furniture, texts)):
        return Role.SKIP
    names = [text for text in texts if _is_name(text) or marked_heading(text)]
    are_names = all(text in names or titles.is_title(text) or text.istitle() for text in texts)
    return Role.LIST if are_names and len(names) >= min(2, len(texts)) else Role.TAKE


def _mark_titles(table: Table) -> None:
    top = table.body[:TITLE_ROWS]
    for index, (row, below) in enumerate(pairwise(top)):
        # Titles stand above the words, and differ from the cells below them.
        is_late = sum(cell.islower() for above in top[:index] for cell in above.cells) > 2
        is_data = any(a == b and a for a, b in zip(row.cells, below.cells, strict=True))
        is_first = all(len(above.filled) == 1 for above in top[:index])
        is_sure = titles.are_titles(row.cells) and (is_first or not row.text.islower())
        may_be = is_sure or (is_first and len(row.filled) > 1 and _may_title(row, top[index + 1 :]))
        if may_be and not is_late and (not is_data or titles.titles_words(row.cells[0])):
            for above in top[:index]:
                is_alone = len(above.filled) == 1 and not cues.is_sentence(above.text)
                above.role = Role.LIST if is_alone else Role.SKIP
            table.titles = row
            for same in (other for other in table.body if other.cells == row.cells):
                same.role = Role.SKIP
            table.set_aside(row, Role.SKIP, sure=is_sure)
            return


def _may_title(row: Row, below: list[Row]) -> bool:
    """Titles that are not known stand over numbers, or empty columns, or words with no capital."""
    if len(below) < 2 or any(cues.is_sentence(c) or cues.length(c) > 4 for c in row.cells):
        return False
    columns = ["".join(column) for column in zip(*(other.cells for other in below), strict=True)]
    over_no_words = any(has_letters(row.cells[i]) > has_letters(x) for i, x in enumerate(columns))
    over_small = all(cell[0].isupper() for cell in row.filled) and any(map(str.islower, columns))
    has_title = any(titles.is_title(cell) or re.search("[a-z]_[a-z]", cell) for cell in row.cells)
    return over_no_words or over_small or (has_title and len(row.filled) < 4)


def _mark_strays(table: Table, words: list[int]) -> None:
    """A total, and a remark or a spelling rule among single words, with its second line."""
    rows, follows_remark = table.body, False
    are_single = share(rows, lambda row: all(cues.length(row.cells[i]) < 3 for i in words)) > 0.6
    for row in rows:
        texts = [bare(row.cells[i]) for i in words if row.cells[i] and "\n" not in row.cells[i]]
        most = 1 if row is rows[0] and len(row.filled) == 1 and not table.titles else 3
        is_long = any(text[:1].isupper() and cues.length(text) > most for text in texts)
        is_remark = is_long and are_single and len(texts) == len(row.filled)
        is_remark &= share(texts, lambda text: " " in text) >= 0.5
        is_total = row in rows[-2:] and _TOTAL.fullmatch(row.text) and not row.text.islower()
        is_focus = row is rows[0] and len(texts) > 1 and all(" " in text for text in texts)
        if is_focus:  # only above rows of single words
            is_focus = share(rows, lambda it: all(" " not in it.cells[i] for i in words)) > 0.7
        runs_on = follows_remark and (any(map(cues.is_speech, texts)) or len(texts) < len(words))
        if is_remark or is_total or is_focus or runs_on:
            table.set_aside(row, Role.SKIP, sure=is_remark)
        follows_remark = is_remark or (runs_on and len(texts) == len(words))


def _firsts(cells: list[str]) -> list[str]:
    """The first entry of each cell, without its meaning."""
    found = (entries(parted(cell.split("\n")[0][:300])[0], by_spaces=False) for cell in cells[:60])
    return [each[0].split(" / ")[0] for each in found if each]


def _holds_words(cells: list[str]) -> bool:
    def is_word(text: str) -> bool:
        is_phrase = cues.is_sentence(text) or (cues.length(text) > 3 and cues.is_speech(text))
        return has_letters(text) and not (is_phrase or is_address(text) or _CODE.search(text))

    firsts = _firsts(cells)
    return share(firsts, is_word) > 0.6 and not (repeats(firsts) and len(firsts) > 3)


def _judged_words(
    table: Table, samples: list[list[str]], free: list[int], titled: list[int]
) -> list[int]:
    """The first column of words, or all of them if they are named lists or a grid."""
    found = [column for column in free if _holds_words(samples[column])]
    if not found:
        for column in free[:1]:
            table.doubt("doubt_no_column", column, text=samples[column][0])
        return free[:1]
    for names in [row for row in table.rows if row.role is Role.LIST and len(row.filled) > 1][:1]:
        if named := [i for i in found if names.cells[i] and not titles.is_title(names.cells[i])]:
            for column in (i for i in found if not names.cells[i]):
                table.doubt("doubt_column", column, Role.WORD, text=samples[column][0])
            return named
    first = (titled or found)[0]
    others = [column for column in found if column != first]
    firsts = {column: _firsts(samples[column]) for column in (first, *others)}
    alike = [i for i in others if cues.are_alike(firsts[first], firsts[i], within=0.35)]
    # Two or three columns that are not English may be any languages.
    is_english = cues.known(firsts[first]) > 0.6
    is_grid = alike == others and (is_english or len(found) > 3 or table.kind == "typed")
    if is_grid and not any(titles.is_title(table.title(column)) for column in others):
        if others and table.titles and all(map(table.title, found)):
            table.titles.role = Role.LIST
        is_plain = titled or item_mark(samples[found[-1]][0]) or (len(found) > 2 and is_english)
        if others and len(found) < 4 and not is_plain:
            table.doubt("doubt_grid", found[1], Role.MEANING, text=samples[found[1]][0])
        return sorted({first, *found})
    twins = [i for i in others if table.title(i) and table.title(i) == table.title(first)]
    others = [i for i in others if not is_english or max("".join(firsts[i])) < "\u0250"]
    for column in [column for column in others if column not in twins and not titled][:3]:
        other = Role.WORD if column in alike and len(found) > 2 and not table.titles else Role.ONLY
        table.doubt("doubt_column", column, other, text=table.title(column) or samples[column][0])
    return [first, *twins]


def _is_ordered_across(rows: list[Row], words: list[int]) -> bool:
    """By the numbers in or before the cells, or else by the alphabet."""

    def key(row: Row, column: int) -> str:
        before = row.cells[column - 1] if column else ""
        text = ("" if has_letters(before) else before) + row.cells[column].lower()
        return re.sub(r"^\d+", lambda number: number[0].zfill(6), text)

    def order(keys: list[str]) -> float:
        return share(list(pairwise(keys)), lambda pair: pair[0] <= pair[1])

    across = order([key(row, i) for row in rows for i in words if row.cells[i]])
    down = order([key(row, i) for i in words for row in rows if row.cells[i]])
    return across >= 0.9 and across > down
