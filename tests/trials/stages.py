"""A lesson, stopped at each stage of a pupil's turn."""

from datetime import timedelta

from tests.support.classroom import BEN, MIA, Desk, teach, wav
from tests.support.links import make_link
from tests.support.live import PIN, TODAY
from wordtower.live import effects
from wordtower.live.links.formats import HandIn, Try, read_link
from wordtower.phonics.splitting import split
from wordtower.store import answers, backups

WORDS = ["rain", "playing", "Monday", "wait", "day", "cat", "hat", "jumping"]
THIS_WEEK, LAST_WEEK, OTHER_CLASS = 1, 2, 2


class Lesson:
    """Mia is at the host, and Ben is typing at a tablet. Both sat a paper yesterday."""

    def __init__(self, room, stage):
        self.room, self.teacher = room, teach(room, WORDS)
        teacher, room.answers[effects.CheckUpkeep] = self.teacher, lambda effect: None
        teacher.send("save_class", lists=[{"name": "Old", "words": [{"text": "said"}]}])
        teacher.send("name_class", name="Other")
        teacher.send("show_class", class_id=1)
        teacher.send("teach_group", name="Extra", pupil_ids=[MIA])
        teacher.transfer("save_voice", text="wait", data=wav())
        for pupil in (MIA, BEN):
            missed = ["said"] if stage is at_a_word_for_review else []
            teacher.send("paper_test", list_id=LAST_WEEK, pupil_id=pupil, missed=missed)
        self.link = read_link(make_link(teacher))
        teacher.transfer("take_hand_ins", data=self.hand_in("Mya"))
        room.database.run_now(backups.back_up_daily, room.folder, TODAY)
        room.now = room.now._replace(today=TODAY + timedelta(1))
        teacher.send("assign", list_id=THIS_WEEK, activity="learn", pupil_id=BEN)
        teacher.send("tablets", on=True)
        Desk(room.tablet("tablet")).sign_in(BEN).send("onward").send("draft_answer", text="ra")
        self.desk, self.activity, self.way = Desk(room.page("stations")), "practise", ""
        room.page("team"), room.page("table")

    def hand_in(self, name):
        tries = (Try(word="rain", day=TODAY, wrote="rayn"),)
        tag = name.encode().hex() * 2
        return HandIn(link=self.link.tag, tag=tag, name=name, total=1, tries=tries).text.encode()

    def begin(self, activity, way="", **tower):
        self.activity, self.way = activity, way
        self.teacher.send("assign", list_id=THIS_WEEK, activity=activity, way=way, group="Extra")
        if tower:
            self.desk.pair(self.room.tower(**tower))
        return self.desk.sign_in(MIA)

    @property
    def station(self):
        return self.room.live.lesson.all[1]

    @property
    def word(self):
        return self.station.turn.task.word

    @property
    def tiles(self):
        return split(self.word, "en", "uk").graphemes

    def marks(self):
        given = self.room.database.run_now(answers.load)
        return {each.id: each for each in given}

    def show_every_screen(self):
        self.teacher.send("unlock", pin=PIN)
        everything = dict.fromkeys(("overview", "patterns", "backups", "links"), True)
        self.teacher.send("look", results_of=THIS_WEEK, tries_of=[MIA, "rain"], **everything)
        return [page.view for page in self.room.pages]

    def work_to_the_end(self):
        """Whoever has work can sign in, and get through it."""
        desk = self.desk
        pupils = [each["id"] for each in desk.page.view["pupils"] if each["id"] != BEN]
        if pupils and not self.station.is_spelling and desk.sign_in(pupils[0])["menu"]:
            fields = {"station": 1, "pupil": pupils[0], "activity": desk["menu"][0]}
            assert desk.page.refusal("sign_in", **fields) in (None, "teach_no_chain")
        ways_on = {"more": ("more", {"has_more": False}), "marks": ("marks", {})}
        ways_on |= dict.fromkeys(("build", "crack"), ("skip", {}))
        for _ in range(50):
            if not self.station.is_spelling:
                return
            kind, fields = ways_on.get(desk["phase"], ("onward", {}))
            desk.send(kind, **fields)
        raise AssertionError(f"It is stuck: {self.station}")


# A stage runs up to its `yield`. If the turn outlives the change, the rest gives a right answer.


def when_called(lesson):
    lesson.teacher.send("assign", list_id=THIS_WEEK, activity="practise", group="Extra")
    assert lesson.desk.send("call_next")["called"] == MIA
    yield


def at_the_menu(lesson):
    lesson.teacher.send("assign", list_id=THIS_WEEK, activity="crack", group="Extra")
    assert lesson.begin("practise")["menu", "turn"] == (["practise", "crack"], None)
    yield


def while_looking(lesson):
    assert lesson.begin("learn")["phase"] == "see"
    yield
    lesson.desk.send("onward").write(lesson.word)


def while_typing(lesson):
    lesson.begin("practise").write("rain").send("onward").send("draft_answer", text="pl")
    yield
    lesson.desk.write(lesson.word)


def after_a_miss(lesson):
    assert lesson.begin("practise").write("rayn")["tries"] == 1
    yield
    lesson.desk.write(lesson.word)


def when_right(lesson):
    assert lesson.begin("practise").write("rain")["phase"] == "right"
    yield
    lesson.desk.send("onward").write(lesson.word)


def when_shown(lesson):
    assert lesson.begin("practise").send("skip")["phase"] == "shown"
    yield
    lesson.desk.send("onward").write(lesson.word)


def when_done(lesson):
    lesson.begin("practise")
    lesson.work_to_the_end()
    assert lesson.desk["phase"] == "done"
    yield


def at_a_word_for_review(lesson):
    assert lesson.begin("practise")["heard"] == "said"
    yield
    lesson.desk.write("said")


def in_a_test(lesson):
    lesson.begin("test").write("rayn").send("draft_answer", text="pl")
    yield
    lesson.desk.write(lesson.word)


def while_cracking(lesson):
    assert lesson.begin("crack").send("crack", word="cat")["phase"] == "crack"
    yield
    lesson.desk.send("crack", word=lesson.word)


def with_a_full_tower(lesson):
    assert lesson.begin("practise", "colours", slots=4).build("rain")["phase"] == "more"
    yield
    lesson.desk.send("more", has_more=False).send("marks")


def when_asked_for_capitals(lesson):
    assert lesson.begin("test", "colours", slots=12).build("rain")["phase"] == "marks"
    yield
    lesson.desk.send("marks")


def with_letter_discs(lesson):
    desk = lesson.begin("practise", "letter_discs", sets=("colours", "letters"))
    lesson.room.skip(1000)
    desk.tower.hold(*"rain")
    assert desk["way"] == "letter_discs"
    yield
    desk.tower.press()
    desk.send("marks")


def with_tiles_in_the_tower(lesson):
    assert lesson.begin("practise", "tiles", slots=12).lay("r")["tries"] == 1
    yield
    lesson.desk.lay(*lesson.tiles)


def with_sound_boxes(lesson):
    lesson.begin("boxes").lay(*lesson.tiles).send("onward")
    yield
    lesson.desk.lay(*lesson.tiles)


def in_a_chain(lesson):
    lesson.begin("chain").lay(*lesson.tiles).send("onward")
    yield
    lesson.desk.lay(*lesson.tiles)


def in_a_sort(lesson):
    lesson.begin("sort").lay(lesson.station.turn.task.bin).send("onward")
    yield
    lesson.desk.lay(lesson.station.turn.task.bin)


def at_a_word_sum(lesson):
    assert lesson.begin("sums")["clue"]
    yield
    lesson.desk.write(lesson.word)


STAGES = [
    *(when_called, at_the_menu, while_looking, while_typing, after_a_miss, when_right, when_shown),
    *(when_done, at_a_word_for_review, in_a_test, while_cracking, with_a_full_tower),
    *(when_asked_for_capitals, with_letter_discs, with_tiles_in_the_tower, with_sound_boxes),
    *(in_a_chain, in_a_sort, at_a_word_sum),
]
