"""The desk's corrections, when another tab has changed the class since the teacher looked."""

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
