"""The keypad check: one big key at a time, and words only when something is wrong."""

from pocket24.game.notice import Notice
from pocket24.game.phrase import Phrase, Text, _
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.hardware_setup.lead_mapper import STEPS, LeadMapper
from pocket24.hardware_setup.leads import Lead
from pocket24.hardware_setup.pictures import big_key
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Report, Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.navigation import BACK, Action, Move, close_and, replace_with
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import outline, rounded
from pocket24_drivers.continuity import Contacts
from pocket24_drivers.wiring import KeypadWiring

# So long without a change, the contacts count as silent, or else as stuck.
PATIENCE_MS = 6000
# A console that has worked before gives up after so many such spells, and stays as it was.
_SILENT_SPELLS, _STUCK_SPELLS = 5, 2
_KEY_X, _KEY_X_BESIDE_WORDS, _KEY_Y, _WORDS_X = 48, 10, 20, 88
_PIPS_X, _PIPS_Y = 29, 57


class KeypadCheck(Scene):
    name = "setup"
    kinds = ()

    def __init__(
        self, session: Session, parts: AttachedHardware, then: Action, *, is_first: bool
    ) -> None:
        self._session, self._parts, self._then, self._is_first = session, parts, then, is_first
        self._mapper = LeadMapper(parts.keypad_wiring)
        self._contacts = Contacts()
        self._has_begun = self._slipped = False
        self._spells = self._spell_ends_at = 0

    def enter(self, now: int) -> None:
        super().enter(now)
        if self._has_begun or not self._is_first:
            self._mapper.ignore_what_is_held()  # That key woke the screen, or opened this one.
        if not self._has_begun:
            self._parts.keypad.contacts.clear()
            self._parts.keypad.read_bare_leads()
        self._has_begun, self._spell_ends_at = True, now + PATIENCE_MS

    def act(self, meaning: Meaning, now: int) -> None:
        """Which key it was is not known yet: `tick` reads the contacts."""

    def tick(self, now: int) -> Move | None:
        heard = self._parts.keypad.contacts
        while heard and not self._mapper.result:
            self._hear(heard.popleft(), now)
        if now >= self._spell_ends_at:
            self._lose_patience(now)
        if wiring := self._mapper.result:
            return self._finish(wiring)
        limit = _SILENT_SPELLS if self._contacts.is_open else _STUCK_SPELLS
        if self._spells >= limit and not self._is_first:
            self._parts.keypad.rewire(self._parts.keypad_wiring)
            return BACK
        return None

    def wake_at(self, now: int) -> int:
        return self._spell_ends_at

    def draw(self, canvas: Canvas, now: int) -> None:
        title, lines = self._trouble() or (_("Press this key"), [])
        widgets.header(canvas, title)
        x = _KEY_X_BESIDE_WORDS if lines else _KEY_X
        big_key(canvas, x, _KEY_Y, self._mapper.next_key, is_down=not self._contacts.is_open)
        canvas.text(x - 9, _KEY_Y + 10, "▶")
        if not lines:
            canvas.text(x + 36, _KEY_Y + 10, "◀  ✗" if self._slipped else "◀")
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

    def _hear(self, contacts: Contacts, now: int) -> None:
        if contacts != self._contacts:
            self._contacts, self._spells, self._spell_ends_at = contacts, 0, now + PATIENCE_MS
        if answer := self._mapper.hear(contacts):
            self._slipped = answer.kind != "right"
            if self._slipped:
                self._session.play("wrong")

    def _lose_patience(self, now: int) -> None:
        self._spells, self._spell_ends_at = self._spells + 1, now + PATIENCE_MS
        if self._contacts.is_open:
            self._mapper.hear_nothing()
        else:
            self._mapper.ignore_what_is_held()

    def _finish(self, wiring: KeypadWiring) -> Move:
        self._parts.learn(rows=wiring.rows, columns=wiring.columns)
        self._session.play("right")
        if self._parts.keypad_wiring != wiring:
            text = _("It wins over what I found. Mend or remove keypad.rows and keypad.columns.")
            return replace_with(Message(Notice(_("The config differs"), text), self._then))
        if key := self._mapper.dead_key:
            text = _("Its leads work, but nothing came from the key itself.")
            return replace_with(Message(Notice(_("Is [{0}] dead?", key), text), self._then))
        return close_and(self._then)

    def _trouble(self) -> tuple[Phrase, list[Text]] | None:
        if self._spells and not self._contacts.is_open:
            pins: list[Text] = [f"GPIO {pin}" for pin in sorted(self._contacts.pins)[:2]]
            fault = _("touches GND") if self._contacts.grounded else _("stay joined")
            return _("A key is stuck"), [*pins, fault]
        if suspects := self._mapper.suspects:
            return _("No answer? Check lead"), self._describe(suspects)
        return None

    def _describe(self, suspects: list[Lead]) -> list[Text]:
        lead, *others = suspects
        if others:
            return [_name_of(lead), _("or"), *map(_name_of, others)]
        # With the leads in another order, only the last pin left over is sure to be this lead's.
        pins = {lead.pin} if self._mapper.is_as_expected else self._mapper.unheard_pins
        where = [f"GPIO {pin}" for pin in pins if len(pins) == 1]
        return [_name_of(lead), "".join(f"[{key}]" for key in lead.keys), *where]


def _name_of(lead: Lead) -> Phrase:
    return _("Row {0}", lead.number) if lead.side == "row" else _("Column {0}", lead.number)
