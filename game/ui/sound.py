"""Sound effects. With no audio device the application plays on in silence."""

import pygame

from game.core.saving.paths import asset_path


class Sounds:
    def __init__(self, *, enabled: bool) -> None:
        self.volume = 1.0
        self._enabled = enabled
        self._loaded: dict[str, pygame.Sound] = {}

    def open(self) -> bool:
        """Start the audio device, which takes long enough to be kept out of the launch."""
        if self._enabled and not pygame.mixer.get_init():
            try:
                pygame.mixer.init(buffer=1024)
                pygame.mixer.set_num_channels(16)
            except (pygame.error, NotImplementedError):
                self._enabled = False
        return self._enabled

    def play(self, name: str, volume: float = 1) -> None:
        """Play a file in `assets/`, such as "werks/sounds/coin.wav"."""
        if self.volume > 0 and self.open():
            if name not in self._loaded:
                self._loaded[name] = pygame.Sound(asset_path(name))
            if channel := self._loaded[name].play():
                channel.set_volume(volume * self.volume**2)  # squared, as loudness is heard
