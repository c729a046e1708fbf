"""The keypad check: one big key at a time, and words only when something is wrong."""

from pocket24.game.notice import Notice
from pocket24.game.phrase import Phrase, Text, _
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.hardware_setup.lead_mapper import STEPS, LeadMapper
from pocket24.hardware_setup.leads import Lead
from pocket24.hardware_setup.pictures import big_key
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.navigation import BACK, Action, close_and, replace_with
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import outline, rounded
from pocket24_drivers.continuity import Contacts
from pocket24_drivers.wiring import KeypadWiring

# So long without a change, the contacts count as silent, or else as stuck.
WAIT_MS = 6000
# A console that has worked before gives up after so many such waits, and stays as it was.
_SILENT_WAITS, _STUCK_WAITS = 5, 2
_KEY_X, _KEY_X_BESIDE_WORDS, _KEY_Y, _WORDS_X = 48, 10, 20, 88
_PIPS_X, _PIPS_Y = 29, 57


class KeypadCheck(Scene):
    name = "setup"
    kinds = ()

    def __init__(
        self, session: Session, attached: AttachedHardware, then: Action, *, is_first: bool
    ) -> None:
        self._session, self._attached, self._then, self._is_first = (
            session,
            attached,
            then,
            is_first,
        )
        self._mapper = LeadMapper(attached.keypad_wiring)
        self._contacts = Contacts()
        self._has_begun = self._was_wrong = False
        self._waits = self._wait_ends_at = 0

    def enter(self, now: int) -> None:
        super().enter(now)
        if self._has_begun or not self._is_first:
            self._mapper.ignore_what_is_held()  # That key woke the screen, or opened this one.
        if not self._has_begun:
            self._attached.keypad.contacts.clear()
            self._attached.keypad.read_bare_leads()
        self._has_begun, self._wait_ends_at = True, now + WAIT_MS

    def act(self, meaning: Meaning, now: int) -> None:
        """Which key it was is not known yet: `tick` reads the contacts."""

    def tick(self, now: int) -> Move | None:
        changes = self._attached.keypad.contacts
        while changes and not self._mapper.result:
            self._add_contacts(changes.popleft(), now)
        if now >= self._wait_ends_at:
            self._end_a_wait(now)
        if wiring := self._mapper.result:
            return self._finish(wiring)
        limit = _SILENT_WAITS if self._contacts.is_open else _STUCK_WAITS
        if self._waits >= limit and not self._is_first:
            self._attached.keypad.rewire(self._attached.keypad_wiring)
            return BACK
        return None

    def wake_at(self, now: int) -> int:
        return self._wait_ends_at

    def draw(self, canvas: Canvas, now: int) -> None:
        title, lines = self._trouble() or (_("Press this key"), [])
        widgets.header(canvas, title)
        x = _KEY_X_BESIDE_WORDS if lines else _KEY_X
        big_key(canvas, x, _KEY_Y, self._mapper.next_key, is_down=not self._contacts.is_open)
        canvas.text(x - 9, _KEY_Y + 10, "▶")
        if not lines:
            canvas.text(x + 36, _KEY_Y + 10, "◀  ✗" if self._was_wrong else "◀")
        for index, line in enumerate(lines):
            canvas.text(_WORDS_X, 30 - 6 * (len(lines) - 1) + 12 * index, line, "centre")
        for step in range(STEPS):
            pip = rounded if step < self._mapper.keys_done else outline
            canvas.stamp(_PIPS_X + 9 * step, _PIPS_Y, pip(6, 6))

    @property
    def next_key(self) -> str:
        return self._mapper.next_key

    def report(self, now: int) -> Report:
        return {"next_key": self._mapper.next_key}

    def _add_contacts(self, contacts: Contacts, now: int) -> None:
        if contacts != self._contacts:
            self._contacts, self._waits, self._wait_ends_at = contacts, 0, now + WAIT_MS
        if answer := self._mapper.add_contacts(contacts):
            self._was_wrong = answer.kind != "right"
            if self._was_wrong:
                self._session.play("wrong")

    def _end_a_wait(self, now: int) -> None:
        self._waits, self._wait_ends_at = self._waits + 1, now + WAIT_MS
        if self._contacts.is_open:
            self._mapper.add_silence()
        else:
            self._mapper.ignore_what_is_held()

    def _finish(self, wiring: KeypadWiring) -> Move:
        self._attached.learn_keys(wiring)
        self._session.play("right")
        if self._attached.keypad_wiring != wiring:
            text = _("It wins over what I found. Mend or remove keypad.rows and keypad.columns.")
            return replace_with(Message(Notice(_("The config differs"), text), self._then))
        if key := self._mapper.dead_key:
            text = _("Its leads work, but nothing came from the key itself.")
            return replace_with(Message(Notice(_("Is [{0}] dead?", key), text), self._then))
        return close_and(self._then)

    def _trouble(self) -> tuple[Phrase, list[Text]] | None:
        if self._waits and not self._contacts.is_open:
            pins: list[Text] = [f"GPIO {pin}" for pin in sorted(self._contacts.pins)[:2]]
            fault = _("touches GND") if self._contacts.grounded else _("stay joined")
            return _("A key is stuck"), [*pins, fault]
        if lead := self._mapper.dead_lead:
            return _("No answer? Check lead"), self._describe(lead)
        if self._mapper.has_heard_nothing:
            return _("Press this key"), [_("No answer?"), _("Check the plug")]
        return None

    def _describe(self, lead: Lead) -> list[Text]:
        # With the leads in another order, only the last pin left over is sure to be this lead's.
        pins = {lead.pin} if self._mapper.is_as_expected else self._mapper.unheard_pins
        where = [f"GPIO {pin}" for pin in pins if len(pins) == 1]
        return [_name_of(lead), "".join(f"[{key}]" for key in lead.keys), *where]


def _name_of(lead: Lead) -> Phrase:
    return _("Row {0}", lead.number) if lead.side == "row" else _("Column {0}", lead.number)
