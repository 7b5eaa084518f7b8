"""Buttons, lists and sliders. A game describes them on every frame, and pygame_gui shows them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import pygame
import pygame_gui
from pygame_gui.core import ObjectID, UIElement
from pygame_gui.elements import UIButton, UIDropDownMenu, UIHorizontalSlider

from jejak.games.window import style
from jejak.games.window.canvas import Canvas
from jejak.games.window.style import Box, Colour

ITEM = 25  # the height of a line in a list


@dataclass(frozen=True)
class Button:
    box: Box
    label: str
    action: Callable[[], object] = field(compare=False)
    selected: bool = False
    enabled: bool = True
    primary: bool = False


@dataclass(frozen=True)
class Choice:
    """A drop-down list. `action` is given the place of the chosen label."""

    box: Box
    labels: Sequence[str]
    value: int
    action: Callable[[int], object] = field(compare=False)


@dataclass(frozen=True)
class Slider:
    """`value` runs from 0 to 1."""

    box: Box
    value: float = field(compare=False)
    action: Callable[[float], object] = field(compare=False)


Widget = Button | Choice | Slider


def _theme(scale: float) -> dict[str, Any]:
    def colours(**named: Colour) -> dict[str, str]:
        return {name: "#" + bytes(colour).hex() for name, colour in named.items()}

    def filled(normal: Colour, text: Colour) -> dict[str, str]:
        hovered = style.mix(normal, style.WHITE, 0.14)
        return colours(
            normal_bg=normal,
            normal_border=normal,
            normal_text=text,
            hovered_bg=hovered,
            hovered_border=hovered,
            hovered_text=text,
        )

    def rounded(*corners: int) -> dict[str, str]:
        radii = ",".join(map(str, corners))
        return {
            "shadow_width": "0",
            "border_width": "0",
            "shape": "rounded_rectangle",
            "shape_corner_radius": radii,
        }

    font = {"name": "noto_sans", "size": str(max(6, round(14 * scale)))}
    symbols = font | {"name": "fira_code_symbols"}
    corner = max(2, round(7 * scale))
    shape = rounded(corner)
    drop_down = shape | {"open_button_width": str(round(24 * scale))}
    defaults = filled(style.RAISED, style.TEXT) | colours(
        selected_bg=style.TEAL,
        selected_text=style.NIGHT,
        selected_border=style.TEAL,
        active_bg=style.LINE,
        active_text=style.TEXT,
        active_border=style.LINE,
        disabled_bg=style.mix(style.PANEL, style.RAISED, 0.4),
        disabled_text=style.LINE,
        dark_bg=style.NIGHT,
        disabled_border=style.PANEL,
    )
    return {
        "defaults": {"colours": defaults},
        "button": {"font": font, "misc": shape | {"text_horiz_alignment_padding": "2"}},
        "@primary": {"font": font, "misc": shape, "colours": filled(style.GOLD, style.NIGHT)},
        "drop_down_menu": {"misc": drop_down},
        "@upward": {"misc": drop_down | {"expand_direction": "up"}},
        "drop_down_menu.@selected_option": {"font": font, "misc": rounded(corner, 0, corner, 0)},
        "drop_down_menu.#expand_button": {"font": symbols, "misc": rounded(0, corner, 0, corner)},
        "file_dialog.#file_display_list.#file_list_item": {"colours": filled(style.BACKGROUND, style.TEXT)},
        "file_dialog.#file_display_list.#directory_list_item": {"colours": filled(style.PANEL, style.GOLD)},
        "selection_list": {"misc": {"shadow_width": "0", "list_item_height": str(round(ITEM * scale))}},
        "@selection_list_item": {"font": font, "misc": shape | {"shape": "rectangle"}},
        "horizontal_slider": {
            "misc": shape | {"enable_arrow_buttons": "0", "sliding_button_width": str(round(22 * scale))}
        },
        "horizontal_slider.#sliding_button": {"misc": shape, "colours": filled(style.GOLD, style.NIGHT)},
        "text_entry_line": {"font": font, "misc": {"shadow_width": "0"}},
        "window": {
            "colours": colours(dark_bg=style.PANEL, normal_border=style.LINE),
            "misc": {"title_bar_height": str(round(30 * scale))},
        },
    }


class Widgets:
    """Keeps pygame_gui's elements in step with a list of descriptions."""

    def __init__(self, stage: Canvas, language: str) -> None:
        self._stage = stage
        self.manager = pygame_gui.UIManager(stage.surface.size, _theme(stage.scale), False)
        self.manager.set_locale(language)
        self._shown: dict[tuple[float, ...], tuple[Widget, UIElement]] = {}

    @property
    def shown(self) -> list[Widget]:
        return [widget for widget, _ in self._shown.values()]

    def show(self, widgets: Sequence[Widget]) -> None:
        before, self._shown = self._shown, {}
        for widget in widgets:
            old, element = before.pop(tuple(widget.box), (None, None))
            if element is None or not self._reuse(element, old, widget):
                if element is not None:
                    element.kill()
                element = self._build(widget)
            self._shown[tuple(widget.box)] = widget, element
            self._sync(element, widget)
        for _, element in before.values():
            element.kill()

    @staticmethod
    def _reuse(element: UIElement, old: Widget | None, new: Widget) -> bool:
        if isinstance(old, Button) and isinstance(new, Button):
            return replace(old, selected=new.selected, enabled=new.enabled) == new
        return old == new

    def _build(self, widget: Widget) -> UIElement:
        area = self._stage.pixels(widget.box)
        match widget:
            case Button():
                kind = ObjectID(None, "@primary") if widget.primary else None
                return UIButton(area, widget.label, self.manager, object_id=kind)
            case Choice():
                options: list[Any] = [(label, str(place)) for place, label in enumerate(widget.labels)]
                low = widget.box[1] + widget.box[3] + ITEM * len(options) > style.HEIGHT
                kind = ObjectID(None, "@upward") if low else None
                return UIDropDownMenu(options, options[widget.value], area, self.manager, object_id=kind)
            case Slider():
                return UIHorizontalSlider(area, float(widget.value), (0.0, 1.0), self.manager)

    @staticmethod
    def _sync(element: UIElement, widget: Widget) -> None:
        if isinstance(widget, Button) and isinstance(element, UIButton):
            if widget.enabled != element.is_enabled:
                element.enable() if widget.enabled else element.disable()
            if widget.enabled and widget.selected != element.is_selected:
                element.select() if widget.selected else element.unselect()
        elif isinstance(widget, Slider) and isinstance(element, UIHorizontalSlider):
            moved = abs(element.get_current_value() - widget.value) > 0.002
            if moved and not element.grabbed_slider:
                element.set_current_value(widget.value)

    def action_for(self, event: pygame.Event) -> Callable[[], object] | None:
        """What to do about an event that pygame_gui posted, if it concerns one of these widgets."""
        source = getattr(event, "ui_element", None)
        widget = next((widget for widget, element in self._shown.values() if element is source), None)
        if isinstance(widget, Button) and event.type == pygame_gui.UI_BUTTON_PRESSED:
            return widget.action
        if isinstance(widget, Choice) and event.type == pygame_gui.UI_DROP_DOWN_MENU_CHANGED:
            _, element = self._shown.pop(tuple(widget.box))
            element.kill()  # it is built again, with the value that the game keeps
            return lambda: widget.action(int(event.selected_option_id))
        if isinstance(widget, Slider) and event.type == pygame_gui.UI_HORIZONTAL_SLIDER_MOVED:
            return lambda: widget.action(event.value)
        return None
