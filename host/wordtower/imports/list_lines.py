"""Proposes roles for a list that is written as lines. What follows a word is a second column."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from wordtower.imports import cues
from wordtower.imports.entries import DICTATED, entries, parted, sentence_of
from wordtower.imports.list_titles import is_title, titles_words
from wordtower.imports.marks import bare, has_letters, item_mark, items, marked_heading
from wordtower.imports.tables import Role, Row, Table, share
from wordtower.words.dictionary import load_dictionary


def propose_lines(table: Table, *, is_last: bool) -> None:
    table.rows = [part for row in table.rows for part in _cut(row, table)]
    _mark_sentences(table)
    _mark_unlike(table, is_last)
    _propose_columns(table)


def propose_glossary(tables: list[Table]) -> bool:
    """Where many headings are words in small letters, what stands under each explains it."""
    rows = [row for table in tables for row in table.rows]
    heads = {row: bare(text) for row in rows if (text := marked_heading(row.text))}
    are_words = share([*heads.values()], lambda text: text.islower() and cues.length(text) < 3)
    if (
        len(heads) < 10
        or are_words < 0.7
        or share(rows, lambda row: bare(row.text).islower()) > 0.8
    ):
        return False
    for table in tables:
        table.roles = [Role.WORD, *[Role.SKIP] * (len(table.rows[0].cells) - 1)]
        for row in table.rows:
            row.role = Role.TAKE if row in heads else Role.SKIP
            row.cells[0] = heads.get(row, row.cells[0])
    tables[0].doubt("doubt_no_column", 0, text=next(iter(heads.values())))
    return True


def _word(row: Row) -> str:
    return bare(row.cells[0])


def _cut(whole: Row, table: Table) -> Iterator[Row]:
    """Give each numbered item a row, and each row the role that it shows by itself."""
    for line in items(whole.text):
        row, text = Row([line, ""], whole.style, whole.after_gap), bare(line)
        if not row.style and (item_mark(line) or line[:2] == line[-2:] == "**"):
            row.style = "item" if item_mark(line) else "bold"
        label, *rest = re.split(r":|\t| [-\u2013] |,(?<=\d,)", line, maxsplit=1)
        after = "".join(rest).strip("* ")
        is_furniture = cues.is_furniture(text) and not cues.uses(after, bare(label))
        are_titles = "," in text and text.istitle() and all(map(is_title, text.split(",")))
        if row.style == "margin" or is_furniture or are_titles or not has_letters(text):
            row.role = Role.SKIP
        elif row.style == "heading" or marked_heading(line) is not None:
            row.role = Role.LIST
        elif after and _names_what_follows(bare(label), line[len(label)], after):
            row.cells[0] = label
            table.set_aside(row, Role.LIST, sure=cues.is_heading(label) or "ord" in label)
            yield row
            row = Row([after, ""], "item", role=Role.WORDS if _is_run(after) else Role.TAKE)
        elif (text.endswith(":") and row.style != "item") or _is_heading(line):
            row.role = Role.LIST
        else:
            row.cells = list(parted(line))
        yield row


def _is_heading(line: str) -> bool:
    """Neither a word's meaning nor a numbered phrase is one."""
    word, rest = parted(line)
    is_entry = DICTATED.match(line) or cues.is_series(line) or (item_mark(line) and line.islower())
    return not is_entry and (cues.is_heading(word) or (not rest and cues.is_heading(bare(line))))


def _is_run(text: str) -> bool:
    is_plain = text[:1].islower() and "+" not in text
    return is_plain and cues.side_by_side([text]) and not cues.is_speech(text)


def _names_what_follows(label: str, sign: str, after: str) -> bool:
    """As in "Week 1: cat, hat, mat" or "Tricky word: said"."""
    words = entries(after, by_spaces=_is_run(after))
    if share(words, lambda word: cues.length(word) < 3 and not cues.is_heading(word)) < 0.7:
        return False
    if cues.is_heading(label) or re.search(r"^[A-Z].* [Ww]ords?$|^(?:Words|Bonus)$", label):
        return len(words) > 1 or (after.isalpha() and "ord" in label)
    pattern = ".".join(map(re.escape, re.split("[-_]", label.strip("-/"))))  # "a-e: cake, made"
    if len(words) > 1 and len(label) < 6 and share(words, re.compile(pattern).search) > 0.6:
        return all(word.isalpha() for word in words)
    return sign == ":" and cues.is_series(after) and label[:1].isupper() and not is_title(label)


def _mark_sentences(table: Table) -> None:
    """A sentence, or a line with a label that recurs, belongs to the word above or is skipped."""
    labels = Counter(_word(row) for row in table.rows if row.cells[1] or row.text.endswith(":"))
    word, awaits_text = "", False
    for row in table.rows:
        label, text = _word(row), sentence_of(row.cells[0], word)
        recurs = labels[label] > (1 if is_title(label) else 2) and label[:1].isupper()
        is_labelled = recurs and not titles_words(label) and not cues.is_heading(label)
        is_prose = cues.is_sentence(text) and not cues.is_series(text)
        if dictated := DICTATED.match(label):
            word = (dictated[1] or dictated[2]).rstrip(".")
        elif is_labelled or awaits_text or (row.role is Role.TAKE and is_prose):
            row.cells = [": ".join(row.filled), ""]
            is_its = cues.uses(row.text, word) and not re.match(r"(?i)def|mean", row.text)
            is_short = word and cues.length(text) < 5
            may_be_words = is_prose and (row.style == "item" or text.count(",") > 1 or is_short)
            table.set_aside(row, Role.SENTENCE if is_its else Role.SKIP, sure=not may_be_words)
        elif row.role is Role.TAKE:
            word = label
        awaits_text = is_labelled and is_title(label) and row.text.endswith(":")


def _mark_unlike(table: Table, is_last: bool) -> None:
    """A line that is unlike the next few is a heading if it has a capital, and else a remark."""
    rows = table.body
    words, is_top = [_word(row) for row in rows], True
    for index, (row, text) in enumerate(zip(rows, words, strict=True)):
        is_before_first = any(
            re.match(r"1[.)] ", each.text) for each in rows[index + 1 : index + 2]
        )
        if is_before_first and row.style != "item" and text.islower() and not row.cells[1]:
            table.set_aside(row, Role.SKIP, sure=False)  # the end of a wrapped title, perhaps
            continue
        if text.isalpha() and text.islower() and not is_top and not row.cells[1]:
            continue
        start = index + 1 if is_top else max(0, min(index + 1, len(rows) - 4))
        near = [(rows[i], words[i]) for i in range(start, len(rows))[:8] if i != index]
        is_set_off = is_top or (row.after_gap and share(near, lambda n: n[0].after_gap) < 0.8)
        is_alone = is_top and not near and re.match(r"[A-Z]\S* ", row.text) and "," not in text
        is_title_row = titles_words(text) or (row.cells[1] and all(map(is_title, row.cells)))
        if is_top and near and is_title_row and not near[0][1].startswith("wor"):
            table.set_aside(row, Role.SKIP, sure=not text.islower() or len(rows) > 30)
        elif cues.length(text) > 4 and _is_run(text) and share(near, _is_single) > 0.6:
            row.role = Role.WORDS
        elif item_mark(row.text) and "," in text and share(near, lambda n: "," in n[1]) < 0.5:
            _judge_second_word(row, table)
        elif _is_unlike(row, near, is_set_off) or (is_alone and not is_last):
            is_long = cues.length(row.text) > 2
            is_name = text[:1].isupper() and (is_set_off or not is_long or row.style == "bold")
            is_prose = (is_set_off or cues.length(row.text) > 4) and not cues.is_series(text)
            is_sure = (is_long and is_prose) or not near or row.style == "bold"
            is_sure |= is_top and share(near, lambda each: each[0].style == "item") == 1
            table.set_aside(row, Role.LIST if is_name else Role.SKIP, sure=is_sure)
        is_top &= row.role is not Role.TAKE


def _is_single(near: tuple[Row, str]) -> bool:
    return cues.length(near[1]) == 1


def _is_unlike(row: Row, near: list[tuple[Row, str]], is_set_off: bool) -> bool:
    """In having no number or meaning, in bold type, in length or in its capitals."""
    text, words = _word(row), [word for _, word in near]
    is_phrase = text[:1].isupper() and " " in text and (is_set_off or not text.istitle())
    if len(near) < 2 or DICTATED.match(text) or (text.islower() and cues.length(row.text) < 3):
        return False
    if row.style != "item" and share(near, lambda each: each[0].style == "item") >= 0.5:
        return not (text.islower() and cues.is_series(text))
    if row.cells[1] or cues.is_series(text):
        return False
    has_gap = row.after_gap != near[0][0].after_gap and text[:1].isupper()
    return (
        (row.style != "item" and share(near, lambda each: each[0].cells[1]) > 0.6)
        or (row.style == "bold" and share(near, lambda each: each[0].style == "bold") < 0.5)
        or (is_phrase and cues.length(text) > 2 and share(near, _is_single) >= 0.6)
        or (is_set_off and all(map(str.isupper, words)) and not text.isupper())
        or (is_set_off and (is_phrase or has_gap) and share(words, str.islower) >= 0.7)
    )


def _judge_second_word(row: Row, table: Table) -> None:
    """`1. anemia, anaemia` is one word, and `1. stationary, stationery` is two."""
    if row.cells[1] or len(words := entries(row.text[:200], by_spaces=False)) != 2:
        return
    english = (load_dictionary("en", spelling) for spelling in ("uk", "us"))
    are_two = any(each.valid >= {*words} and each.familiar & {*words} for each in english)
    if are_two or SequenceMatcher(a=words[0], b=words[1]).ratio() < 0.75:
        table.doubt("doubt_two_words", row, text=_word(row))
    else:
        row.cells = [cell.strip() for cell in row.text.split(",", 1)]
        table.doubt("doubt_one_word", row, Role.WORD, text=words[1])


def _propose_columns(table: Table) -> None:
    rows, doubts = table.body, table.doubts
    pairs = [(_word(row), row.cells[1]) for row in rows if row.cells[1] and row not in doubts]
    alone = [_word(row) for row in rows if not row.cells[1] and not DICTATED.match(row.text)]
    alone = [text for text in alone if " + " not in text]  # a word sum is one entry
    are_sentences = share(pairs, lambda pair: cues.uses(pair[1], pair[0])) >= 0.5
    by_spaces = len(alone) > len(pairs) and cues.side_by_side(alone)
    table.roles, table.across = [Role.WORDS if by_spaces else Role.WORD], True
    table.roles.append(Role.SENTENCE if are_sentences else Role.MEANING)
    runs = [text for text in alone if cues.length(text) > 1 and "," not in text]
    are_runs = len(runs) > max(2, 0.6 * len(rows)) and share(runs, cues.is_speech) < 0.5
    are_compounds = all(cues.length(text) == 2 for text in runs) and cues.known(runs) > 0.8
    if by_spaces and (share(runs, cues.is_speech) > 0.4 or max(map(cues.length, alone)) < 4):
        table.doubt("doubt_spaces", 0, Role.WORD, text=alone[0])
    elif not by_spaces and are_runs and (len(runs) > 5 or not are_compounds):
        table.doubt("doubt_phrases", 0, Role.WORDS, text=runs[0])
    words, rests = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    short = [rest for rest in rests if " " not in rest.replace(" - ", "") or cues.is_series(rest)]
    could_be_words = cues.known(words) > 0.7 or share(rests, cues.is_series) > 0.6
    if len(short) > 0.6 * len(rests) and could_be_words and cues.known(short) > 0.7:
        table.doubt("doubt_after_dash", 1, Role.WORD, text=rests[0])
    if len(alone) == len(rows) > 5 and not cues.are_alike(alone[::2], alone[1::2], within=0.6):
        for row in rows[1::2]:
            row.cells.reverse()
        table.doubt("doubt_alternate", 1, Role.WORD, text=alone[1])
