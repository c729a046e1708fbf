"""The words of the teacher's desk, by the names that its HTML and its scripts use."""

from pocket24.browser.words import WORDS as GAME_WORDS
from pocket24.game.phrase import _

_BORROWED = (
    *("desk", "hands", "versions", "title", "allLevels", "language", "cancel", "close", "copied"),
    *("copyByHand", "ready", "unfinished", "unsupported", "reload", "licences"),
)
_HOME = {
    "toGame": _("Play the game"),
    "loading": _("Opening the desk…"),
    "failed": _("The desk could not start. Check the connection, and load it again."),
    "promise": _(
        "Set homework, collect it and see the marks. No accounts, and nothing is uploaded."
    ),
    "makeSet": _("Make a set of hands"),
    "source": _("Level or lesson"),
    "levels": _("Levels"),
    "lessons": _("Lessons"),
    "level1": _("Level 1, the easiest"),
    "level2": _("Level 2"),
    "level3": _("Level 3"),
    "level4": _("Level 4, the hardest"),
    "minutes": _("Time limit in minutes"),
    "noLimit": _("Leave it empty for no limit."),
    "aboutVersions": _("With several, neighbours get different hands."),
    "make": _("Make the set"),
    "classes": _("Your classes"),
    "noClasses": _("Each set that you make is kept here, with its marks."),
    "elsewhere": _("Work that was set elsewhere"),
    "code": _("Homework code"),
    "collectIt": _("Collect its answers"),
    "openFile": _("Open a saved class or a spreadsheet"),
}
_CLASS = {
    "allClasses": _("All classes"),
    "rename": _("Change the title"),
    "handOut": _("Hand it out"),
    "aboutHandOut": _("Pupils open the link, scan the QR code, or type the code in Homework."),
    "link": _("The set's link"),
    "qr": _("QR code of the set's link"),
    "copyLink": _("Copy the link"),
    "printSheet": _("Print the sheets"),
    "project": _("Show on a projector"),
    "collect": _("Collect the receipts"),
    "aboutCollect": _("Each pupil ends with a receipt: a QR code, and a line that begins P24."),
    "camera": _("Scan with the camera"),
    "chooseFile": _("Add a spreadsheet"),
    "paste": _("Or paste receipts here, even a whole chat"),
    "addPasted": _("Add these receipts"),
    "undo": _("Undo"),
    "aboutPupils": _("Choose a name to correct it, or to remove the pupil."),
    "pupilName": _("Pupil's name"),
    "save": _("Save"),
    "remove": _("Remove this pupil"),
    "results": _("See the marks"),
    "noResults": _("The marks show here as soon as the first receipt is in."),
    "printResults": _("Print the marks"),
    "csv": _("Export as CSV"),
    "kept": _(
        "This class is kept only in this browser, which may erase it. Save a file to be safe."
    ),
    "unkept": _("This window can't store your class. Save it as a file before you close it."),
    "saveClass": _("Save as a file"),
    "erase": _("Erase this class"),
    "askErase": _("Erase this class and all its marks? This can't be undone."),
    "changed": _("This class has just changed in another tab. Look at it, and try again."),
}
_CAMERA = {
    "aim": _("Hold a receipt's QR code up to the camera."),
    "stopCamera": _("Stop the camera"),
    "otherCamera": _("Other camera"),
    "noCamera": _("No camera was found. Paste the receipts instead."),
    "cameraRefused": _(
        "The browser may not use the camera. Allow it beside the address, or paste the receipts."
    ),
    "cameraBusy": _("The camera is not working. Close other programs that use it, and try again."),
    "cameraInsecure": _(
        "A camera works only at an address that begins with https. Paste the receipts instead."
    ),
}
_PROJECTOR = {
    "join": _("Scan this, or choose Homework and type the code."),
    "countdown": _("Countdown"),
    "start": _("Start"),
    "pause": _("Pause"),
    "reset": _("Reset"),
    "minute": _("min"),
    "timeUp": _("Time is up. Show your receipt!"),
    "board": _("Top of the class"),
    "emptyBoard": _("Who will be first?"),
    "fullScreen": _("Full screen"),
    "back": _("Back to the desk"),
}
WORDS = {name: GAME_WORDS[name] for name in _BORROWED} | _HOME | _CLASS | _CAMERA | _PROJECTOR
