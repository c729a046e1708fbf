"""Files as people, spreadsheets and programs save them."""

import json

import pytest

HANDS = [[3, 3, 8, 8], [1, 2, 3, 4]]
OBJECTS = [{"id": i, "numbers": hand} for i, hand in enumerate(HANDS)]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff3 3 8 8\r\n\r\n \t\r\n1 2 3 4\r\n",
        "Homework 12/29, class 3-1\n3,3,8,8\n,,,\n1,2,3,4",
        "[3, 3, 8, 8]\n１，２，３，４\n",
        '"3,3,8,8",hard\n"1,2,3,4",easy',
        "24 game\n# Saved 2025-01-05\n手牌\n3 3 8 8\n1 2 3 4",
        "Hands\n\nhand\n3,3,8,8\n1,2,3,4",
        '[["3 3 8 8", "1 2 3 4"], []]',
        json.dumps({"data": {"classes": [{"rows": OBJECTS[:1]}, {"rows": OBJECTS[1:]}]}}),
        "3♠ 3♥ 8♦ 8♣\nA♠ 2♥ 3♦ 4♣",
        "红桃3 黑桃3 方块8 梅花8\n紅心A、黑桃2、方塊3、梅花4",
        "Card 1,Card 2,Card 3,Card 4\n3,3,8,8\n1,2,3,4",
        "one,two,three,four\n3,3,8,8\n1,2,3,4",
        "2026-12-29\nMake 24, as in 1*2*3*4\nhand\n3 3 8 8\n1 2 3 4",
        '{"3 3 8 8": "hard", "1 2 3 4": {"level": 1}}',
        '{"title": "Week 1", "key": {"3 3 8 8": "8/(3-8/3)", "1 2 3 4": "1*2*3*4"}}',
        "A,B,C,D\n3,3,8,8\n1,2,3,4",
        "Class 3, week 12\n3 3 8 8\n1 2 3 4",
        "24 game, class 3,,,\n,,,,\nno,p,q,r,s\n1,3,3,8,8\n2,1,2,3,4",
        "sep=;\nc1;c2;c3;c4;seconds\n3;3;8;8;12\n1;2;3;4;5",
        ",a,b,c,d\n0,3.0,3,8,8\n1,1.0,2,3,4",
        "0,3,3,8,8\n1,1,2,3,4",
        ",3,3,8,8\n,1,2,3,4",
        "3,3,8,8,134\n1,2,3,4,5",
        "3,3,8,8,T\n1,2,3,4,T",
        "hand,level\n3,3,8,8,hard\n1,2,3,4,easy",
        "no,Cards,,,,seconds\n1,3,3,8,8,12\n2,1,2,3,4,5",
        "no,a,b,c,d\n1,3,3,8,8\n2,1,2,3,4\nTotal,4,5,11,12",
        "```text\n3 3 8 8\n1 2 3 4\n```",
        "Hands,,,,\nAnn,3,3,8,8\nBo,1,2,3,4",
        "id,hand\n1,3 3 8 8\nid,hand\n2,1 2 3 4",
        "| no | hand |\n|---|:-:|\n| 1 | 3 3 8 8 |\n| 2 | 1 2 3 4 |",
        '3 3 8 8,"not\n1 1 1 1\nat all"\n1 2 3 4,',
        '3 3 8 8,"a stray quote\n1 2 3 4,"and another',
        json.dumps(HANDS),
        json.dumps(HANDS, indent=2),
        json.dumps(["3 3 8 8", "1 2 3 4"]),
        json.dumps([["a", "b", "c", "d"], *HANDS]),
        json.dumps(OBJECTS),
        "\ufeff" + json.dumps(OBJECTS, indent=4).replace("\n", "\r\n"),
        json.dumps({"title": "Week 1", "hands": HANDS}, indent=1),
        json.dumps({"version": 1, "hands": OBJECTS}),
        "\n".join(map(json.dumps, OBJECTS)),
        ",\n".join(json.dumps(item, indent=1) for item in OBJECTS),
        "\n".join(json.dumps(dict(zip("nabcd", [1, *h], strict=True))) for h in HANDS),
        '["3", "3", "8", "8"]\thard\n["A", "2", "3", "4"]\teasy',
    ],
)
def test_both_hands_are_found(batch, text):
    assert batch("solve", text)[:2] == (0, HANDS)


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("1\t1 2 3 4\t1*2*3*4", ["1"]),
        ("Ann,1 2 3 4,1*2*3*4", ["Ann"]),
        ("1,2,3,4\t1*2*3*4\tmine; at last, yes", ["mine; at last, yes"]),
        ("1,2,3,4;1*2*3*4", []),
        ("| 1 2 3 4 | 1*2*3*4 |", []),
        ("1 2 3 4,1*2*3*4,hard; slow", ["hard; slow"]),
        ("1,2,3,4,1*2*3*4,1", ["1"]),
        ("１　２　３　４，１×２×３×４", []),
        ("name,hand,example,answer\nAnn,1 2 3 4,1+2+3+4,1*2*3*4", ["Ann", "1+2+3+4"]),
        ("12/29/26,1 2 3 4,1*2*3*4,3/4", ["12/29/26", "3/4"]),
        pytest.param(f"{'x' * 20_000},1 2 3 4,1*2*3*4", ["x" * 20_000], id="a long cell"),
        ("name,hand,answer,note\n小明（甲）,1 2 3 4,1*2*3*4,", ["小明（甲）", ""]),
        ("answer;name;hand\n1*2*3*4;Ann;1,2,3,4", ["Ann"]),
        ("hand,name,answer\n1 2 3 4,Ann,1*2*3*4", ["Ann"]),
        ("hand,solution,answer\n1 2 3 4,1+2+3+4,1*2*3*4", ["1+2+3+4"]),
        ("hand,solution,note,seconds\n1 2 3 4,1*2*3*4,good,4.5", ["good", "4.5"]),
        ("hand,Your answer (in one line):,key\n1 2 3 4,1*2*3*4,1+2", ["1+2"]),
        ("hand,teacher's answer,pupil\n1 2 3 4,1+2,1*2*3*4", ["1+2"]),
        ('{"1 2 3 4": "1*2*3*4"}', []),
        ("a,b,c,d,answer,score1,score2\n1,2,3,4,1*2*3*4,3,4", ["3", "4"]),
        ("1*2*3*4\t1 2 3 4", []),
        ("1 2 3 4,1+2=3, 3+3=6, 6×4=24,Ann", ["Ann"]),
        ("1,2,3,4,1+2=3，3+3=6，6×4=24", []),
        ('Ann,1 2 3 4,"1+2=3\r\n3+3=6\r\n6*4=24",good', ["Ann", "good"]),
        ('{"id": 7, "answer": "1*2*3*4", "ok": null, "cards": "1 2 3 4"}', [7, None]),
        ('{"hand": [1, 2, 3, 4], "answer": ["1+2=3", "3+3=6", "6*4=24"], "t": NaN}', ["NaN"]),
        ('{"name": "Ann", "work": [{"hand": "1 2 3 4", "answer": "1*2*3*4"}]}', ["Ann"]),
        ('["Ann", [1, 2, 3, 4], "1*2*3*4"]', ["Ann"]),
        ('[[1, 2, 3, 4], "1*2*3*4"]', []),
    ],
)
def test_the_answer_is_found_and_the_other_cells_are_carried(batch, text, other):
    assert batch("check", text)[:2] == (0, ["correct"])
    assert batch("check", text, field="other").results == [other]


@pytest.mark.parametrize(
    ("text", "flags", "hand", "target"),
    [
        ("hand,target\n1 2 3 4,10", "", [1, 2, 3, 4], 10),
        ("hand,target\n1,2,3,4,10", "", [1, 2, 3, 4], 10),
        ("hand,target\n1 2 3 4,", "", [1, 2, 3, 4], 24),
        ("hand,target\n1 2 3 4,10", "--target 9", [1, 2, 3, 4], 9),
        ("手牌;目标\n3 8;１１.0", "", [3, 8], 11),
        ('{"Target": 10, "hands": [[1, 2, 3, 4]]}', "", [1, 2, 3, 4], 10),
        ("hand,Target (1-99)\n1 2 3 4,10", "", [1, 2, 3, 4], 10),
        ("2026-12-29\nname,make,hand\nAnn,10,1 2 3 4", "", [1, 2, 3, 4], 10),
        ('{"hand": "1 2 3 4", "meta": {"target": 10}}', "", [1, 2, 3, 4], 10),
        ('{"columns": ["hand", "target"], "data": [["1 2 3 4", 10]]}', "", [1, 2, 3, 4], 10),
        ("n1,n2,n3,n4,n5,note\n1,2,3,4,5,6", "--target 15", [1, 2, 3, 4, 5], 15),
        ("name,c1,c2,c3,target\nAnn,1,2,3,6", "", [1, 2, 3], 6),
        ('{"input": "7,5,2", "output": "70"}', "--target-column output", [7, 5, 2], 70),
        ('{"input": "7,5,2,1,71"}', "--target-last", [7, 5, 2, 1], 71),
        ("100,5,2,500", "--target-last", [100, 5, 2], 500),
        ("1,3,3,8,8", "--hand-column 2-5", [3, 3, 8, 8], 24),
        ("red,blue,sum\n3,8,11", "--hand-column Red,blue --target-column 3", [3, 8], 11),
    ],
)
def test_the_hand_and_the_target_are_told_apart(batch, text, flags, hand, target):
    assert batch("solve", text, *flags.split())[:2] == (0, [hand])
    assert batch("solve", text, *flags.split(), field="target").results == [target]


@pytest.mark.parametrize(
    "text",
    [
        "hand\tanswer\n1 2 3 4\t\t1*2*3*4",
        "hand\tmine\tkey\n1 2 3 4\t\t1*2*3*4",
        '{"hand": "1 2 3 4", "solution": "1*2*3*4", "guess": "no solution"}',
        "hand,solution,Ann\n1 2 3 4,1*2*3*4,no solution",
        "hand,answer,solution\n1 2 3 4,4*6=24,1*2*3*4=24",
        '{"hand": "1 2 3 4", "answer": ""}\n{"hand": "1 2 3 4", "solution": "1*2*3*4"}',
        '[{"hand": "1 2 3 4", "solution": "1*2*3*4"}, {"hand": "1 2 3 4", "answer": "1"}]',
    ],
)
def test_the_key_beside_an_answer_is_not_marked_in_its_place(batch, text):
    status, verdicts, _notes = batch("check", text)
    assert status == 0
    assert verdicts
    assert "correct" not in verdicts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "hand,answer,response\n1 2 3 4,1*2*3*4,1+2",
            "2 'answer', 3 'response'. Choose with --ans",
        ),
        ("hand,answer,hand,answer\n1 2 3 4,1+2,3 3 8 8,3+3", "1 'hand', 3 'hand'"),
        ("1 2 3 4\t\t1*2*3*4", "--answer-column"),
        ("1 2 3 4,1+2+3+4,1*2*3*4", "--answer-column"),
        ("hand,Ann,solution\n1 2 3 4,,1*2*3*4", "--answer-column"),
        ("hand\n1 2 3 4", "--answer-column"),
        ("1,3,3,8,8", "--hand-column"),
        (",3,8,8,12\n1,2,3,4,5", "--hand-column"),
        ("n1,n2,n3,n4,n5,answer\n1,2,3,4,5,1*2*3*4", "--target"),
        ("c1,c2,c3,score,answer\n1,2,3,4,1*2*3*4", "--target"),
        ('{"input": "7,5,2", "output": "70"}', "--target-column"),
        ('{"input": "7,5,2,1,71", "answer": "7"}', "--target-last"),
        ("hand,answer key,pupil\n1 2 3 4,1*2*3*4,", "--answer-column"),
        ("hand,solution,Ann\n1 2 3 4,1*2*3*4,dunno", "--answer-column"),
        ("hand,answer,Answer 2\n1 2 3 4,1*2*3*4,1+2", "--answer-column"),
        ("hand,answer,prediction\n1 2 3 4,1*2*3*4,1+2", "--answer-column"),
        ('{"hand": "1 2 3 4", "answer": "1+2", "answer": "1*2*3*4"}', "--answer-column"),
        ("large1,large2,s1,s2,s3,s4,answer\n25,50,1,2,3,4,1*2*3*4", "--hand-column"),
        ("Target: 10\nhand,answer\n1 2 3 4,1*2*3*4", "--target"),
        ('{"hand": "1 2 3 4", "attempts": [{"answer": "1*2*3*4"}]}', "holds objects"),
        ("1 2 3 4;1 1 1 1", "--hand-column"),
        ("some words\n" * 3, "no hands"),
        ("some words\n" * 30, "--hand-column"),
    ],
)
def test_a_layout_in_doubt_gives_one_message_and_no_results(batch, text, cause):
    status, verdicts, [note] = batch("check", text)
    assert (status, verdicts) == (2, [])
    assert cause in note


@pytest.mark.parametrize(
    "text",
    [
        "n1,n2,n3,target\n1,2,,3\n1,2,,3\n1,2,3,6\n1,,3,4",
        "\n".join(
            json.dumps({"hand": hand, "target": 3})
            for hand in ([1, 2], [1, 2], [1, 2, 3], [1, None, 3])
        ),
    ],
)
def test_hands_may_differ_in_size_but_a_blank_card_is_reported(batch, text):
    status, hands, notes = batch("solve", text)
    assert (status, hands) == (2, [[1, 2], [1, 2], [1, 2, 3]])
    assert "A card is blank" in notes[-1]


def test_lists_of_hands_answers_and_targets_are_read_side_by_side(batch):
    text = json.dumps({"hands": HANDS, "answers": ["3+3+8+8", "1*2*3*4"], "target": [22, 10]})
    assert batch("check", text)[:2] == (0, ["correct", "wrong_value"])


@pytest.mark.parametrize(
    "text",
    [
        "name,hand\nAnn,1 2 3 x\nname,hand\nBo,1 2 3 4",
        "hand\n1 2 3 x\nhand\n1 2 3 4",
        '[[1, 2, 3, 4], {"note": "none"}]',
    ],
)
def test_a_bad_row_is_neither_taken_for_a_title_nor_the_end(batch, text):
    assert batch("solve", text)[:2] == (2, [[1, 2, 3, 4]])


def test_a_second_hand_in_a_row_is_reported(batch):
    status, hands, notes = batch("solve", "1 1 1 1,2 3 5 9\n3 3 8 8\n1 2 3 4")
    assert (status, hands) == (2, HANDS)
    assert "second hand" in notes[-1]


def test_a_second_table_is_not_read_by_the_columns_of_the_first(batch):
    text = "hand,answer\n1 2 3 4,1*2*3*4\n\nhand,target,answer\n1 2 3 4,10,1+2+3+4"
    status, verdicts, notes = batch("check", text)
    assert (status, verdicts) == (2, ["correct"])
    assert "line 4: Another table" in notes[-1]


def test_a_flag_settles_the_doubt_or_names_the_columns(batch):
    text = "hand,answer,response\n1 2 3 4,1*2*3*4,1+2+3+4"
    assert batch("check", text, "--answer-column", "Response")[:2] == (0, ["wrong_value"])
    assert batch("check", text, "--answer-column", "2")[:2] == (0, ["correct"])
    for column in "mine", "4", "0":
        assert "3 'response'" in batch("check", text, "--answer-column", column).notes[0]


def test_each_result_has_the_line_where_its_row_begins(batch):
    text = 'hand,note\r\n\r\n1 2 3 4,"two\r\nlines"\r\n1 2 3,\r\n1 1 1 1,\r\n'
    assert batch("solve", text, field="line").results == [3, 6]
    assert batch("solve", json.dumps(HANDS, indent=1), field="line").results == [2, 8]
