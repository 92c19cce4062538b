"""A fake camera for Chromium, which plays a video file that can be rewritten while it is open."""

import io

from PIL import Image, ImageFilter

_WIDTH, _HEIGHT = 640, 480
_CODE_PIXELS = 240
_HEADER = f"YUV4MPEG2 W{_WIDTH} H{_HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
_NO_COLOUR = bytes([128]) * (_WIDTH * _HEIGHT // 2)


class Camera:
    def __init__(self, path):
        self._path = path
        self.flags = (
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-video-capture={path}",
        )
        path.touch()
        self.look_away()

    def look_away(self):
        self._film(Image.new("L", (_WIDTH, _HEIGHT), 90))

    def point_at(self, player):
        """At the code on that player's screen, as a poor camera sees it: small, tilted, dim and soft."""
        element = player.page.locator("dialog qr-code[style*=svg]")
        code = Image.open(io.BytesIO(element.locator("..").screenshot())).convert("L")
        code = code.resize((_CODE_PIXELS, _CODE_PIXELS * code.height // code.width), Image.Resampling.LANCZOS)
        frame = Image.new("L", (_WIDTH, _HEIGHT), 90)
        frame.paste(code.point(lambda light: 50 + light * 0.6), (190, 110))
        self._film(
            frame.rotate(9, Image.Resampling.BICUBIC, fillcolor=90).filter(ImageFilter.GaussianBlur(0.8))
        )

    def _film(self, frame):
        with self._path.open("r+b") as video:
            video.write(_HEADER + frame.tobytes() + _NO_COLOUR)
