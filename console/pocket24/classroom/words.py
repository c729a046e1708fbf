"""The words of the class's page and the parent's, by the names that `say` takes there."""

from pocket24.game.phrase import _

WORDS = {
    "lesson": _("Lesson no. {0}"),
    "code": _("Code {0}"),
    "pupils": _("Pupils: {0}"),
    "right_of": _("Right answers: {0} of {1}"),
    "grid": _("Pupils by hands"),
    "pupil": _("Pupil"),
    "right": _("Right answers"),
    "time": _("Time taken"),
    "legend": _(
        "✓ right, ✗ wrong, {0} not answered, ? solved with a hint, {1} a second go. "
        "An empty square is a hand of another version."
    ),
    "hardest_hands": _("The hands that the class found hardest"),
    "hand": _("Cards dealt"),
    "way": _("One way"),
    "lesson_to_try": _("Lesson to try"),
    "no_solution": _("No solution"),
    "hardest_techniques": _("The techniques that the class found hardest"),
    "technique": _("Technique"),
    "about_codes": _("In Homework, a lesson's code opens its example and five of its hands."),
    "progress": _("Progress at the 24 game"),
    "unhelped": _("Right with no hint"),
    "stars": _("Stars in Learn"),
    "hands_solved": _("Different hands solved"),
    "days": _("Days played"),
    "next": _("What to try next"),
    "next_lesson": _("Go on in Learn:"),
    "remedy": _("For the weakest technique:"),
    "missed": _("Try these missed hands together:"),
    "habit": _("Play a few hands each day, such as the five of Today."),
    "lessons": _("Lessons and stars"),
    "about_bars": _("Each bar is the hands of one day."),
    "undated": _("Hands with no date: {0}. The handheld has no calendar."),
    "rating": _("The rating over time"),
    "in_order": _("In the order of play"),
    "hands": _("Hands: {0}"),
    "about_rating": _("The rating rises by 200 each time that the player becomes twice as quick."),
    "no_rating": _("There is no rating yet. It comes from modes such as Classic and Practice."),
    "strong": _("Strong techniques"),
    "weak": _("Weak techniques"),
    "no_techniques": _("It takes more hands to tell these apart."),
}
