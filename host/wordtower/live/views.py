"""Everything that a page is shown. The page's types are generated from this."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from wordtower.device.findings import Finding, SlotReport
from wordtower.device.rivals import Alike, Look
from wordtower.errors import Notice
from wordtower.games.own.rules import Scene
from wordtower.games.puzzle.word_game import Award
from wordtower.link.reading import Problem
from wordtower.phonics.edits import Kind
from wordtower.spelling import model, team_game
from wordtower.spelling.diagnosis import Placed, SharedWeakness
from wordtower.spelling.progress import ClassSummary, Progress
from wordtower.spelling.results import Results
from wordtower.spelling.turn import Phase

Texts: TypeAlias = Sequence[str]


class Code(TypedDict):
    colour: str
    name: str | None  # if the card gives none, the page translates the usual one
    letters: str
    display: str
    path: str


class CardView(TypedDict):
    card: Sequence[Code]
    keys: Mapping[str, Texts]  # the discs that each typed letter drops
    letter_inks: Mapping[str, str]  # of the letter discs


class Frame(TypedDict):
    step: int  # each command says which step it was made for
    language: str  # the interface's


class Timer(TypedDict):
    left_ms: int
    whole_ms: int
    running: bool


class QrCode(TypedDict):
    qr_size: int  # its width in cells
    qr_path: str  # the dark ones, for SVG


class Invitation(QrCode):
    urls: Texts
    code: str


class Settings(TypedDict):
    interfaces: Mapping[str, str]  # each under its own name, so that anyone can find theirs
    languages: Texts  # the dictionaries'
    language: str
    spelling: str
    ages: Sequence[int]
    age: int
    own_card: str | None
    use_own_card: bool


class JoinView(Frame):
    screen: Literal["join"]


class ElsewhereView(Frame):
    """This screen is only for the computer that runs Wordtower."""

    screen: Literal["elsewhere"]


class FreeSeats(TypedDict):
    free: Texts | None  # None outside a game, when any name will do


# Games


class Tower(TypedDict):
    id: str
    present: bool
    emulated: bool
    calibrated: bool
    outdated: bool  # its firmware is older than this Wordtower's
    discs: str  # the set in use: "colours" or "letters"
    sets: Texts  # those that it has learnt
    colours: Texts  # the discs of its set of colours
    at_station: bool  # a lesson is using it, so no game may
    suits_phones: bool  # a game takes it even if one of the players is on a phone
    settled: bool
    count: int
    problem: Problem | None
    faulty_slots: Sequence[int]
    slots: Texts  # a colour, a letter, "empty", "unsure", "fault" or "secret"
    words: NotRequired[Texts]
    rare_words: NotRequired[int]


class PlayerDraft(TypedDict):
    discs: Texts
    word: str
    words: Mapping[str, str]


class Player(TypedDict):
    name: str
    score: int
    moves: Texts
    bot: str | None
    doubt: str | None
    draft: PlayerDraft | None  # only for the screen that may see it


class Stand(TypedDict):
    tower: str
    builder: str | None
    must_empty: bool
    away: bool
    changed_slots: Sequence[int]


class Built(TypedDict):
    builder: str
    discs: Texts
    hint: NotRequired[str]
    no_word: NotRequired[bool]


class Solved(Built):
    word: str
    answers: Texts


class Round(TypedDict):
    awards: Sequence[Award]
    towers: Sequence[Solved]


class PlayersTimer(TypedDict):
    player: str
    timer: Timer


class Elapsed(TypedDict):
    ms: int
    running: bool


class Offer(TypedDict):
    player: str
    round: int


class Stacking(TypedDict):
    player: str
    do: str
    fields: Mapping[str, Any]
    discs: Texts


class AboutOwnGame(TypedDict):
    """A maker's game has no sentences in the catalogue."""

    title: str
    how: Texts
    discs: tuple[int, int]  # the fewest and the most that may be locked in


class OwnTable(TypedDict):
    about: AboutOwnGame
    scene: Scene
    fault: Notice | None


class Table(TypedDict):
    game: str
    numbers: Mapping[str, float]
    options: Mapping[str, str]
    round: int
    stage: str
    players: Sequence[Player]
    winners: Texts  # there may be none, even when the stage is "over"
    facts: Mapping[str, Any]  # the game's own
    stands: Sequence[Stand]
    takes_towers: bool  # it could be played on one
    paused: bool
    held: bool
    notice: Notice | None
    can_undo: bool
    is_blind: bool  # builders stack without looking, so they mean no word
    # A board game leaves these empty:
    shown: Sequence[Built]
    clock: Timer | None
    countdown: Timer | None
    elapsed: Elapsed
    buzz: PlayersTimer | None
    benched: PlayersTimer | None
    papers: Texts
    offers: Sequence[Offer]
    last_round: Round | None
    # And a word game this:
    stacking: Stacking | None
    own: NotRequired[OwnTable]


class Mode(TypedDict):
    players: tuple[int, int]
    numbers: Texts
    lengths: Sequence[int]
    options: Mapping[str, Texts]
    levels: Texts
    uses_tower: bool
    own: NotRequired[AboutOwnGame]


class BestTime(TypedDict):
    way: str
    discs: int
    player: str
    ms: int


class Calibration(TypedDict):
    fills: Sequence[Sequence[str | None]]
    step: int
    findings: Sequence[Finding]
    stored: bool
    discs: Literal["colours", "letters"]
    all_colours: Sequence[str]
    colours: Sequence[str]  # those that were chosen
    reference: str  # the disc that goes into every slot first
    can_choose: bool  # older firmware takes only the eight colours
    alike: Sequence[Alike]


class DoctorsReport(TypedDict):
    findings: Sequence[Finding]
    slots: Sequence[SlotReport]
    traceback: Texts
    healthy: bool


class Workshop(TypedDict):
    tower: str
    busy: bool
    calibration: Calibration
    looks: Sequence[Look] | None  # at the objects in the tower, once there is nothing to calibrate


class Update(TypedDict):
    done: bool
    failure: Notice | None  # with neither, it is under way


class Checkup(TypedDict):
    tower: str
    recording_s: int
    report: DoctorsReport | None  # None while the doctor is at work
    update: Update | None  # in place of a check


class Trouble(TypedDict):
    port: str
    cause: str


class TableView(Frame, CardView):
    screen: Literal["table"]
    seat: str | None  # a phone's
    phones: Texts  # the seats whose phones are awake
    game_is_on: bool
    towers: Sequence[Tower]
    table: Table | None


class HostView(TableView):
    games: Mapping[str, Mode]
    own_trouble: Notice | None  # why a maker's game did not start, or did not carry on
    longest_name: int
    best_times: Sequence[BestTime]
    settings: Settings
    accepted: Texts
    network: Invitation | None
    seats: Texts
    troubles: Sequence[Trouble]
    alarm: Notice | None
    workshop: Workshop | None
    checkup: Checkup | None


class PastGame(TypedDict):
    id: int
    started: str
    game: str
    scores: Sequence[tuple[str, int]]
    outcome: Literal["unfinished", "won", "solved"]  # Solo is told by its score
    winners: Texts
    turns: int  # 0 if the game has no set number


class History(TypedDict):
    games: Sequence[PastGame]
    more: bool


class BenchView(Frame, CardView):
    screen: Literal["bench"]
    port: str
    powered: bool
    slots: Texts
    broken_slots: Sequence[int]
    help: str


# Stations

TowerState: TypeAlias = Literal["none", "present", "away", "in_game"]


class Pupil(TypedDict):
    id: int
    label: str  # the name, with whatever tells namesakes apart


class Mark(TypedDict):
    """A mistake in what the pupil gave. A missing letter or disc belongs before its place."""

    kind: Kind
    place: int  # from 1
    letters: str  # the right ones, or empty while the pupil is to find them


class Utterance(TypedDict):
    recording: Literal["word", "sentence"] | None
    text: str | None  # only where the device's own voice needs it


class Pattern(TypedDict):
    """Its sentences are `key` + ".name" and ".hint", with the blank {letters}."""

    key: str
    letters: str


class Tile(TypedDict):
    colour: str
    text: str  # a grapheme, or a bin of a word sort
    bin: Pattern | None
    sorted: Texts  # the words that have gone into that bin in this turn


class Rack(TypedDict):
    tiles: Sequence[Tile]
    part: int  # from 1
    parts: int
    boxes: int | None  # in sound boxes, and where the pupil must know when a part ends
    chosen: Texts  # the graphemes that are in now
    written: str  # all that they spell, with the earlier parts


class Turn(TypedDict):
    activity: str
    way: str  # the name of one in spelling/ways.py
    in_tower: bool  # it is answered with the tower's discs, and not on the screen
    rack: Rack | None
    clue: Texts  # a word sum's parts, or the graphemes of a chain's word before
    rule: str  # the list's, where it gives nothing away
    hint: Pattern | None
    phase: Phase
    index: int
    of: int
    tries: int
    speech: Sequence[Utterance]  # empty if the word cannot be said, and must be uncovered
    uncovered: bool
    word: str | None  # only while it is on show
    sentence: str  # with a gap while the word is not on show
    earlier: Texts
    given: Texts
    wrote: str | None
    mistake: str  # "not_yet" if the pupil is told no more than that
    marks: Sequence[Mark]
    asks_apostrophes: bool
    asks_capital: bool
    umlauts: Mapping[str, str]  # what a letter disc can be marked as, if that is asked
    discs: Texts
    choices: Texts


class AnswerDraft(TypedDict):
    text: str
    discs: Texts
    apostrophes: Sequence[int]
    capital: bool
    umlauts: Sequence[int]


class Station(TypedDict):
    id: int
    tower: TowerState
    pretend: str | None  # its emulated tower or, while pairing, one that is free
    pairing: bool
    slots: Texts
    problem: Problem | None
    press_refused: bool
    must_empty: bool
    pupil: int | None
    busy: Sequence[int]
    called: int | None
    menu: Texts
    asked_for_help: bool
    seconds: int | None
    turn: Turn | None
    draft: AnswerDraft
    support: model.Support


class StationsView(Frame, CardView):
    screen: Literal["stations"]
    at_the_host: bool
    words_language: str  # the voice's
    extra_keys: Texts  # beyond a to z, the apostrophe, the hyphen and the space
    paused: bool
    alarm: Notice | None
    pupils: Sequence[Pupil]
    stations: Sequence[Station]


# The team game


class TeamRound(TypedDict):
    number: int
    of: int
    tower: Texts
    pieces: Sequence[team_game.Piece]
    calling: int | None
    draft: str
    waiting: Sequence[int]
    miss: team_game.Miss | None
    can_hint: bool
    clock: Timer | None
    answer: team_game.Answer | None
    also: Texts


class TeamGame(TypedDict):
    stage: str
    scores: Sequence[int]
    winners: Sequence[int]
    round: TeamRound | None  # None once it is over


class TeamView(Frame, CardView):
    screen: Literal["team"]
    name: str | None  # None until the teacher opens a list for it
    words: Texts
    left_out: Texts
    choices: Mapping[Literal["teams", "rounds", "seconds"], Sequence[int]]
    game: TeamGame | None


# The teacher


class DoorView(Frame):
    screen: Literal["door"]
    pin_chosen: bool


class Recovery(TypedDict):
    recovery: str


class ClassPupil(Pupil):
    name: str
    group: str
    also_in: Texts
    support: model.Support


class ClassName(TypedDict):
    id: int
    name: str  # empty for the first, until it is given one
    pupils: int


class StationNow(TypedDict):
    id: int
    is_tablet: bool
    online: bool
    tower: TowerState
    pupil: str | None
    activity: str | None
    word: str | None
    done: int
    of: int
    tries: int
    stuck: str
    is_mute: bool  # its device has no voice, so it must show any word that is not recorded


class Try(TypedDict):
    id: int
    day: str
    activity: str
    attempt: int
    right: bool
    corrected: bool
    list_id: int
    way: str
    uncovered: bool
    unsupervised: bool
    wrote: str | None
    marks: Sequence[Mark]
    discs: Texts
    card: Sequence[Code]  # as it was then
    mistake: str
    position: int | None


class Backup(TypedDict):
    name: str
    made: str  # the local time, in ISO 8601
    bytes: int


class NamedWeakness(SharedWeakness):
    named: Pattern


class TakenHandIn(TypedDict):
    tag: str
    name: str  # as it was typed
    pupil_id: int | None
    likely: Sequence[int]  # pupils, while it is nobody's
    answers: int
    missing: int  # answers that are in QR codes which have not been scanned


class LinkOnShow(TypedDict):
    id: int
    list_id: int
    activity: str
    day: str
    hand_ins: Sequence[TakenHandIn]


class Links(TypedDict):
    site: str  # empty until the teacher has given it
    made: Sequence[LinkOnShow]  # the newest first


class Desk(TypedDict):
    """What the latest `Look` asked for."""

    results_of: int | None
    results: Results | None
    progress: Progress | None
    tries: Sequence[Try] | None
    backups: Sequence[Backup] | None
    overview: Sequence[ClassSummary] | None
    patterns: Sequence[NamedWeakness] | None
    placed: Sequence[Placed]  # if the results are of a placement test
    links: Links | None


class DateDoubt(TypedDict):
    today: str  # by the computer's clock
    last_day: str  # that was believed
    went_back: bool
    is_possible: bool


class TeacherView(Frame, CardView, Desk):
    screen: Literal["teacher"]
    token: str  # for uploads and downloads
    idle_ms: int
    kept_days: int
    date_doubt: DateDoubt | None
    download_is_due: bool
    alarm: Notice | None
    classes: Sequence[ClassName]
    class_id: int  # the one on show: the pupils, assignments, lesson and results are its
    taught_id: int  # the one that has the stations
    unrecorded: int  # of its words to practise or be tested on
    pupils: Sequence[ClassPupil]
    lists: Sequence[model.WordList]
    assignments: Sequence[model.Assignment]
    recorded: Texts
    activities: Texts
    lesson: model.LessonSettings
    settings: Settings
    towers: int
    outdated_towers: int
    troubles: Sequence[Trouble]
    stations: Sequence[StationNow]
    paused: bool
    network: Invitation | None
    drafts: Mapping[str, Any]
    report_percent: int | None  # of the report that is being made


class Explained(TypedDict):
    remarks: Texts
    sounds_like: Texts
    graphemes: Texts
    syllables: Texts
    is_guess: bool


class ReadyMadeList(TypedDict):
    key: str
    scheme: str
    year: int | None
    week: int | None
    language: str
    rule: str
    name: str
    credit: str
    words: Sequence[model.Word]


class WordRead(TypedDict):
    text: str
    sentence: str
    lower: str  # offered in its place if every word has a capital


class ListRead(TypedDict):
    name: str
    words: Sequence[WordRead]
    lower: bool  # whether to take that offer unless the teacher says otherwise


class DoubtRead(TypedDict):
    say: Notice
    other: str | None  # the role that gives the other reading


class CellRead(TypedDict):
    text: str
    role: str  # what became of it
    left_out: str  # the part of it that was not taken


class RowRead(TypedDict):
    cells: Sequence[CellRead]
    role: str
    doubt: DoubtRead | None


class ColumnRead(TypedDict):
    role: str
    doubt: DoubtRead | None


class TableRead(TypedDict):
    name: str
    columns: Sequence[ColumnRead]
    rows: Sequence[RowRead]


class FileRead(TypedDict):
    tables: Sequence[TableRead]
    column_roles: Sequence[str]  # that the teacher may choose
    row_roles: Sequence[str]
    is_plain: bool  # everything was taken, with no doubt
    problem: Notice | None


class ListsRead(TypedDict):
    lists: Sequence[ListRead]
    file: FileRead


class PupilRead(TypedDict):
    name: str
    group: str


class PupilsRead(TypedDict):
    pupils: Sequence[PupilRead]
    file: FileRead


# Lessons by link

Outcome: TypeAlias = Literal["filed", "waiting", "known", "sat_before", "refused"]


class MadeLink(TypedDict):
    address: str
    code: QrCode | None  # None if it is too long for one
    names: Texts  # of pupils, which its words or sentences seem to hold


class Receipt(TypedDict):
    """What became of one hand-in."""

    outcome: Outcome
    name: str
    problem: NotRequired[Notice]  # if it was refused; any other has the rest
    tag: NotRequired[str]
    class_id: NotRequired[int]
    added: NotRequired[int]
    missing: NotRequired[int]


class MadeHandIn(TypedDict):
    text: str
    file_name: str
    answers: int
    code: QrCode
    codes: int


class LinkView(Frame):
    """A pupil's device, until a link has been opened."""

    screen: Literal["link"]


View: TypeAlias = (
    HostView
    | TableView
    | StationsView
    | TeamView
    | DoorView
    | TeacherView
    | JoinView
    | ElsewhereView
    | BenchView
    | LinkView
)
