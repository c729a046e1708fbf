"""The desk when something needs putting right: a pupil's name, or a file that it can't read."""

from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of
from pocket24.assignment.receipt import HandResult, Receipt
from pocket24.browser import desk


def test_a_correction_follows_its_pupil_and_never_falls_on_another():
    assignment, hands = Assignment(1, 1), (HandResult("correct", 5),)
    chat = " ".join(Receipt(assignment, 1, name, 0, False, hands).text for name in "ABC")
    seen = desk.add_pasted("en", desk.for_code("en", code_of(assignment))["file"], chat)["file"]
    now = desk.remove("en", seen, seen, 0)["file"]
    renamed = desk.rename("en", now, seen, 1, "Bea")["file"]
    assert [pupil["name"] for pupil in desk.view("en", renamed, "")["pupils"]] == ["Bea", "C"]
    assert "changed in another tab" in desk.remove("en", now, seen, 0)["refusal"]


def test_a_csv_in_gbk_is_refused_with_the_steps_that_mend_it():
    file = desk.for_code("en", code_of(Assignment(1, 1)))["file"]
    table = memoryview("姓名,第1题\r\n小明,1×2×3×4\r\n".encode("gbk"))
    assert "Save As, and pick the type .xlsx" in desk.add_file("en", file, table)["refusal"]
    assert "另存为" in desk.add_file("zh-Hans", file, table)["refusal"]
