"""The database's tables. Its version is how many of these steps it has had; only ever append."""

MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        started TEXT NOT NULL,            -- UTC, ISO 8601
        setup TEXT NOT NULL,              -- the first line of its game record
        summary TEXT NOT NULL,            -- JSON: scores and winners, for lists
        standing TEXT                     -- JSON: what resuming needs; NULL once put away
    );
    CREATE TABLE moves (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        move TEXT NOT NULL,               -- a line of its game record, with the word's verdict
        undone INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX moves_of_a_game ON moves (game, undone, id);
    CREATE TABLE accepted_words (
        language TEXT NOT NULL,
        word TEXT NOT NULL,
        PRIMARY KEY (language, word)
    );
    CREATE TABLE settings (
        name TEXT PRIMARY KEY,
        value TEXT NOT NULL               -- JSON
    );
    """,
    """
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        class_group TEXT NOT NULL
    );
    CREATE TABLE lists (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
    CREATE TABLE list_words (
        id INTEGER PRIMARY KEY,
        list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
        text TEXT NOT NULL,
        sentence TEXT NOT NULL,
        UNIQUE (list, text)
    );
    CREATE TABLE assignments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
        activity TEXT NOT NULL,
        class_group TEXT,
        pupil INTEGER REFERENCES pupils ON DELETE CASCADE
    );
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,                 -- UTC, ISO 8601
        day TEXT NOT NULL,                -- the local date
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
        assignment INTEGER,               -- it may since have been withdrawn
        word TEXT NOT NULL,
        activity TEXT NOT NULL,
        attempt INTEGER NOT NULL,
        discs TEXT NOT NULL,              -- colours from the top, with spaces between
        mistake TEXT NOT NULL,
        position INTEGER,
        marked_right INTEGER NOT NULL,
        teacher_right INTEGER             -- NULL unless the teacher corrected the mark
    );
    CREATE INDEX answers_of_a_pupil ON answers (pupil, id);
    CREATE INDEX answers_to_a_list ON answers (list, id);
    CREATE TABLE voices (text TEXT PRIMARY KEY, wav BLOB NOT NULL);
    """,
    # Until now the family's card was the lesson's, and every answer was read with the latest.
    """
    CREATE TABLE cards (
        id INTEGER PRIMARY KEY,
        card TEXT NOT NULL UNIQUE         -- JSON: its fields, or a built-in card's language
    );
    ALTER TABLE answers ADD COLUMN card INTEGER REFERENCES cards DEFERRABLE INITIALLY DEFERRED;
    INSERT INTO settings
        SELECT 'lesson_words', coalesce((SELECT value FROM settings WHERE name = 'words'), '{}')
        WHERE EXISTS (SELECT 1 FROM settings WHERE name = 'pin') OR EXISTS (SELECT 1 FROM lists);
    INSERT INTO cards
        SELECT 1, CASE
            WHEN json_extract(value, '$.use_own_card') AND json_type(value, '$.own_card') = 'object'
            THEN json_extract(value, '$.own_card')
            ELSE json_quote(coalesce(json_extract(value, '$.language'), 'en'))
        END
        FROM settings WHERE name = 'lesson_words' AND EXISTS (SELECT 1 FROM answers);
    UPDATE answers SET card = 1;
    """,
    # What there was becomes the first class, and its tests become records.
    """
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        settings TEXT NOT NULL            -- JSON
    );
    INSERT INTO classes
        VALUES (1, '', coalesce((SELECT value FROM settings WHERE name = 'lesson'), '{}'));
    DELETE FROM settings WHERE name = 'lesson';
    ALTER TABLE pupils ADD COLUMN class INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE pupils ADD COLUMN support TEXT NOT NULL DEFAULT '{}';  -- JSON
    ALTER TABLE assignments ADD COLUMN class INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE tests (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
        day TEXT NOT NULL,
        words TEXT NOT NULL,              -- JSON: each word and its sentence, as they were
        is_paper INTEGER NOT NULL,
        assignment INTEGER,
        class INTEGER,
        class_group TEXT,
        pupil INTEGER REFERENCES pupils ON DELETE CASCADE
    );
    ALTER TABLE answers ADD COLUMN way TEXT NOT NULL DEFAULT 'colours';
    ALTER TABLE answers ADD COLUMN wrote TEXT;  -- NULL where only colours are known
    ALTER TABLE answers ADD COLUMN uncovered INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE answers ADD COLUMN test INTEGER;
    UPDATE answers SET way = 'paper' WHERE activity = 'paper';
    UPDATE answers SET way = 'picked' WHERE activity = 'crack';
    INSERT INTO tests (list, day, words, is_paper, assignment, class, class_group, pupil)
        SELECT list, date('now', 'localtime'), '[]', 0, id, 1, class_group, pupil
        FROM assignments WHERE activity = 'test';
    INSERT INTO tests (list, day, words, is_paper, assignment)
        SELECT list, min(day), '[]', 0, assignment FROM answers
        WHERE activity = 'test' AND NOT EXISTS (SELECT 1 FROM assignments WHERE id = assignment)
        GROUP BY list, assignment;
    INSERT INTO tests (list, day, words, is_paper, class)
        SELECT DISTINCT list, day, '[]', 1, 1 FROM answers WHERE activity = 'paper';
    CREATE INDEX tests_of_a_list ON tests (list);
    UPDATE answers SET test = (
        SELECT id FROM tests WHERE tests.list = answers.list AND CASE answers.activity
            WHEN 'paper' THEN is_paper AND tests.day = answers.day
            ELSE NOT is_paper AND tests.assignment IS answers.assignment
        END
    ) WHERE activity IN ('test', 'paper');
    CREATE INDEX answers_in_a_test ON answers (test) WHERE test IS NOT NULL;
    CREATE INDEX answers_to_a_word ON answers (word, pupil);
    UPDATE tests SET assignment = NULL WHERE assignment NOT IN (SELECT id FROM assignments);
    UPDATE tests SET words = (
        SELECT json_group_array(json_array(text, sentence)) FROM (
            SELECT text, max(sentence) AS sentence FROM (
                SELECT text, sentence, id AS place FROM list_words
                WHERE list = tests.list AND (tests.assignment OR text IN (
                    SELECT word FROM answers WHERE test = tests.id
                ))
                UNION ALL SELECT word, '', 1e15 + id FROM answers WHERE test = tests.id
            ) GROUP BY text ORDER BY min(place)
        )
    );
    """,
    # A pupil's tag, which finds them in a backup, was a setting until now.
    """
    ALTER TABLE pupils ADD COLUMN tag TEXT;
    UPDATE pupils SET tag = coalesce(
        (SELECT json_extract(value, '$."' || id || '"') FROM settings WHERE name = 'pupil_tags'),
        lower(hex(randomblob(8)))
    );
    DELETE FROM settings WHERE name = 'pupil_tags';
    CREATE TABLE voice_files (            -- in an automatic backup, instead of `voices`
        text TEXT PRIMARY KEY,
        file TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE lists ADD COLUMN source TEXT NOT NULL DEFAULT '';
    ALTER TABLE lists ADD COLUMN rule TEXT NOT NULL DEFAULT '';
    ALTER TABLE list_words ADD COLUMN split TEXT NOT NULL DEFAULT '';
    ALTER TABLE assignments ADD COLUMN way TEXT NOT NULL DEFAULT '';
    ALTER TABLE pupils ADD COLUMN also_in TEXT NOT NULL DEFAULT '[]';  -- JSON: further groups
    """,
    """
    CREATE TABLE links (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        tag TEXT NOT NULL,
        list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        activity TEXT NOT NULL,
        day TEXT NOT NULL,
        text TEXT NOT NULL,               -- the link's fragment
        test INTEGER REFERENCES tests ON DELETE SET NULL
    );
    CREATE TABLE hand_ins (
        id INTEGER PRIMARY KEY,
        link INTEGER NOT NULL REFERENCES links ON DELETE CASCADE,
        tag TEXT NOT NULL,
        name TEXT NOT NULL,               -- as the pupil typed it
        pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
        received INTEGER NOT NULL,
        total INTEGER NOT NULL,
        tries TEXT NOT NULL,              -- JSON: as in hand-in format 1, by number
        UNIQUE (link, tag)
    );
    ALTER TABLE answers ADD COLUMN apostrophes TEXT NOT NULL DEFAULT '[]';  -- JSON
    ALTER TABLE answers ADD COLUMN capital INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE answers ADD COLUMN hand_in TEXT NOT NULL DEFAULT '';  -- empty if supervised
    """,
    # The index holds all that the progress charts count, so they need not read a year of answers.
    """
    DROP INDEX answers_of_a_pupil;
    CREATE INDEX answers_of_a_pupil
        ON answers (pupil, day, attempt, activity, way, uncovered, marked_right, teacher_right);
    """,
)
