"""Drops the events that the desktop sends but the user did not mean."""

import pygame

_REPEATING_KEYS = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_TAB),
    *(pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_z, pygame.K_y),
}
_REPEATING_SIGNS = frozenset("[]+=-")


class EventSieve:
    def __init__(self) -> None:
        self._held: set[int] = set()

    def sift(self, events: list[pygame.Event]) -> list[pygame.Event]:
        """One frame's events.

        A gaming mouse reports a thousand positions a second, of which only the last in a row matters. pygame repeats
        keys from a timer, so during a slow frame one tap would act several times; and Enter or Escape, if held, would
        run on through dialogs and turns.
        """
        spent = {event.key for event in events if event.type == pygame.KEYUP}
        kept: list[pygame.Event] = []
        for event in events:
            if event.type == pygame.KEYDOWN:
                repeats = event.key in _REPEATING_KEYS or getattr(event, "unicode", "") in _REPEATING_SIGNS
                if event.key in self._held and (event.key in spent or not repeats):
                    continue
                self._held.add(event.key)
                spent.add(event.key)
            elif event.type == pygame.KEYUP:
                self._held.discard(event.key)
            elif event.type == pygame.WINDOWFOCUSLOST:
                self._held.clear()
            elif kept and event.type == kept[-1].type == pygame.MOUSEMOTION:
                kept.pop()
            kept.append(event)
        return kept
