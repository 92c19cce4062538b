"""The date on the device's own clock."""

import js


def local_time() -> str:
    now = js.Date.new()
    day = f"{now.getFullYear():04d}-{now.getMonth() + 1:02d}-{now.getDate():02d}"
    return f"{day}T{now.getHours():02d}:{now.getMinutes():02d}:{now.getSeconds():02d}"
