"""The dialog in which a player picks a file."""

from pathlib import Path

import pygame
import pygame_gui
from pygame_gui.windows import UIFileDialog

from jejak.games.window.canvas import Canvas
from jejak.games.window.session import FileRequest, Session
from jejak.texts import window as texts

BOX = (320, 80, 640, 480)


class FilePicker:
    """Answers one request. A file that exists is replaced only if the player picks it twice."""

    def __init__(
        self, manager: pygame_gui.UIManager, stage: Canvas, session: Session, request: FileRequest
    ) -> None:
        self._manager, self._area = manager, stage.pixels(BOX)
        self._session, self._request = session, request
        self._warned_of: Path | None = None
        self.done = False
        self._open(Path.cwd() / (request.save_as or ""))

    def _open(self, start: Path) -> None:
        self.dialog = UIFileDialog(
            self._area,
            self._manager,
            self._request.title,
            initial_file_path=str(start),
            allow_existing_files_only=self._request.save_as is None,
        )
        self.dialog.set_blocking(True)
        self.dialog.delete_button.kill()  # a game has no business deleting files
        self.dialog.file_path_text_line.focus()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.dialog.kill()
        elif event.type == pygame_gui.UI_TEXT_ENTRY_FINISHED and self.dialog.ok_button.is_enabled:
            pygame.event.post(pygame.Event(pygame_gui.UI_BUTTON_PRESSED, ui_element=self.dialog.ok_button))
        elif getattr(event, "ui_element", None) is not self.dialog:
            return
        elif event.type == pygame_gui.UI_WINDOW_CLOSE:
            self.done = True
        elif event.type == pygame_gui.UI_FILE_DIALOG_PATH_PICKED:
            self._pick(Path(event.text))

    def _pick(self, path: Path) -> None:
        if self._request.save_as is not None and path.exists() and path != self._warned_of:
            self._warned_of = path
            self._session.toast(self._session.say(texts.REPLACE, name=path.name))
            self._open(path)
        else:
            self._session.message = ""
            self._request.then(path)
