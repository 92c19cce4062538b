"""What every screen must pass, in both themes and on the smallest phone."""

# 200% zoom of a 640 px window is the same layout, which is what WCAG's reflow test uses.
_SMALLEST = {"width": 320, "height": 568}
_TARGET_PX = 44

_LAYOUT = """target => {
    const faults = [];
    const scrollers = [document.documentElement, ...document.querySelectorAll(".dialog-body")];
    if (scrollers.some((box) => box.scrollWidth > box.clientWidth)) faults.push("scrolls sideways");
    const root = document.querySelector("dialog[open]") ?? document;
    for (const control of root.querySelectorAll("button, a, input, select, textarea, summary")) {
        if (!control.checkVisibility() || control.closest(".hidden")) continue;
        const boxes = [control, ...(control.labels ?? [])];
        if (!boxes.some((box) => Math.min(box.offsetWidth, box.offsetHeight) >= target))
            faults.push(`small target: ${control.outerHTML.slice(0, 140)}`);
    }
    return faults;
}"""


def access_faults(player):
    page = player.page
    size = page.viewport_size
    faults = player.accessibility_violations()
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(_SMALLEST)
    faults += player.accessibility_violations() + page.evaluate(_LAYOUT, _TARGET_PX)
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(size)
    return [f"{player.screen}: {fault}" for fault in faults]
