"""Files as people, spreadsheets and programs save them."""

import json
import random

import pytest

from pocket24.cli import main
from pocket24.cli.batch.json_rows import MAX_JSON

HANDS = [[3, 3, 8, 8], [1, 2, 3, 4]]
OBJECTS = [{"id": i, "numbers": hand} for i, hand in enumerate(HANDS)]


@pytest.mark.parametrize(
    "text",
    [
        "3♠ 3♥ 8♦ 8♣\nA♠ 2♥ 3♦ 4♣",
        "红桃3 黑桃3 方块8 梅花8\n紅心A、黑桃2、方塊3、梅花4",
        "Card 1,Card 2,Card 3,Card 4\n3,3,8,8\n1,2,3,4",
        "A,B,C,D\n3,3,8,8\n1,2,3,4",
        "Class 3, week 12\n3 3 8 8\n1 2 3 4",
        "24 game, class 3,,,\n,,,,\nno,p,q,r,s\n1,3,3,8,8\n2,1,2,3,4",
        "sep=;\nc1;c2;c3;c4;seconds\n3;3;8;8;12\n1;2;3;4;5",
        ",a,b,c,d\n0,3.0,3,8,8\n1,1.0,2,3,4",
        "0,3,3,8,8\n1,1,2,3,4",
        ",3,3,8,8\n,1,2,3,4",
        "3,3,8,8\n,1,2,3,4,1*2*3*4",
        ",3,3,8,8,8/(3-8/3)\n1,2,3,4,1*2*3*4,7",
        "3,3,8,8,134\n1,2,3,4,5",
        "3,3,8,8,T\n1,2,3,4,T",
        "hand,level\n3,3,8,8,hard\n1,2,3,4,easy",
        "no,Cards,,,,seconds\n1,3,3,8,8,12\n2,1,2,3,4,5",
        "no,a,b,c,d\n1,3,3,8,8\n2,1,2,3,4\nTotal,4,5,11,12",
        "3,3,8,8，\n1,2,3,4，easy",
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
        ("name,hand,answer,note\n小明（甲）,1 2 3 4,1*2*3*4,", ["小明（甲）", ""]),
        ("answer;name;hand\n1*2*3*4;Ann;1,2,3,4", ["Ann"]),
        ("hand,name,answer\n1 2 3 4,Ann,1*2*3*4", ["Ann"]),
        ("hand,solution,answer\n1 2 3 4,1+2+3+4,1*2*3*4", ["1+2+3+4"]),
        ("hand,mine,answer\n1 2 3 4,1*2*3*4,1+2+3+4", ["1+2+3+4"]),
        ("1*2*3*4\t1 2 3 4", []),
        ("1 2 3 4\t\t1*2*3*4", []),
        ("hand\tanswer\n1 2 3 4\t\t1*2*3*4", []),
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
    "text",
    [
        "1 2 3 4\t1*2*3*4\t1*2*3*4\n1 2 3 4\t\t1*2*3*4",
        "hand\tmine\tkey\n1 2 3 4\t\t1*2*3*4",
        "1 2 3 4,,1*2*3*4",
        "1 2 3 4\t\t1*2*3*4\tAnn",
        "hand,mine,answer,answered\n1 2 3 4,,1*2*3*4,no",
        "1 2 3 4,4*6=24,1*2*3*4=24",
        '{"hand": "1 2 3 4", "answer": ""}\n{"hand": "1 2 3 4", "solution": "1*2*3*4"}',
    ],
)
def test_the_key_beside_an_answer_is_not_marked_in_its_place(batch, text):
    assert batch("check", text).results[-1] in ("syntax", "wrong_cards")


@pytest.mark.parametrize(
    ("text", "hands", "cause"),
    [
        (",3,8,8,12", [], "blank"),
        ("3,,8,8,12", [], "blank"),
        ("1,2,3,4,easy\n,3,8,8,12", [[1, 2, 3, 4]], "not 3"),
        ("a,b,c,d,seconds\n,3,8,8,12\n,3,8,8,12\n1,2,3,4,5", [[1, 2, 3, 4]], "not 3"),
        ("2,4,4,10,T", [], "row number"),
        ("2,4,4,10,T\n3,5,5,5,T", [], "row number"),
        ("1,3,3,8,8\n2,4,4,10,ten", [], "row number"),
        ("no,a,b,c,d\n2,4,4,10,T", [], "'T' is not a card"),
        ("1,2,3,4\n1,2,3,4,5", [[1, 2, 3, 4]], "not 5"),
        ("no,a,b,c,d,answer\n1,1,2,3,4,1*2*3*4\n2,3,8,8,3*8", [[1, 2, 3, 4]], "not a hand"),
        ("1\t1 2 3 4\n2\t1 2 3", [[1, 2, 3, 4]], "not 3"),
        ("name,hand\nAnn Lee of class B,1 2 3", [], "not 3"),
        ("[[1,2,3,4],[1,2,3]]", [[1, 2, 3, 4]], "not 3"),
        ('{"numbers": [1, 2, 3]}', [], "not 3"),
        ('{"hand": [1, 1, 1, 1]\n{"hand": [1, 2, 3, 4]}', [[1, 2, 3, 4]], "JSON"),
        ("[[1,2,3,4],\n", [[1, 2, 3, 4]], "JSON"),
        ("{'hand': [1, 2, 3, 4]}", [], "JSON"),
    ],
)
def test_no_hand_is_guessed(batch, text, hands, cause):
    status, results, notes = batch("solve", text)
    assert (status, results) == (2, hands)
    assert cause in notes[-1]


@pytest.mark.parametrize(
    ("start", "middle", "count", "cause"),
    [
        ('{"hand": [', "9", 5000, "too large"),
        ("[", "[", 50_000, "too large"),
        ('{"a": "', "x", MAX_JSON, "1,000,000"),
    ],
)
def test_enormous_json_is_refused_and_spares_the_next_line(batch, start, middle, count, cause):
    status, hands, [note] = batch("solve", start + middle * count + '", 1]}\n1 2 3 4\n')
    assert (status, hands) == (2, [[1, 2, 3, 4]])
    assert cause in note


def test_brackets_nested_over_many_lines_are_not_retried_line_by_line(batch):
    status, hands, notes = batch("solve", "[\n" * 20_000)
    assert (status, hands) == (2, [])
    assert len(notes) < 100


def test_a_second_hand_in_a_row_is_not_passed_over_in_silence(batch):
    assert "only the first hand" in batch("solve", "1 2 3 4;1 1 1 1").notes[0]


def test_each_result_has_the_line_where_its_row_begins(batch):
    text = 'hand,note\r\n\r\n1 2 3 4,"two\r\nlines"\r\n1 2 3,\r\n1 1 1 1,\r\n'
    assert batch("solve", text, field="line").results == [3, 6]
    assert batch("solve", json.dumps(HANDS, indent=1), field="line").results == [2, 8]


def test_our_own_output_is_read_back(batch, tmp_path, capsys):
    (path := tmp_path / "hands.json").write_text(json.dumps(HANDS))
    main(["solve", "--batch", str(path), "--json"])
    output = capsys.readouterr().out
    assert batch("solve", output) == (0, HANDS, [])
    assert batch("check", output) == (0, ["correct", "correct"], [])


def test_a_scrambled_file_never_crashes(batch):
    rng = random.Random(1)
    pieces = [*'\n\n\t,,;|""[]{}: 0T', "1,2,3,4", "3 3 8 8", '"hand"', "a,b,c,d\n", "hand,answer\n"]
    for _ in range(300):
        text = "".join(rng.choices(pieces, k=rng.randrange(25)))
        status, _results, notes = batch(rng.choice(["solve", "check"]), text)
        assert status == 0 or notes, text


def test_a_court_card_is_not_taken_for_a_score(batch):
    assert batch("solve", ",A,J,Q,K")[:2] == (0, [[1, 11, 12, 13]])
