from tests.evening import Evening
from tests.page.tab import Tab


def shared_device_at_the_reveal():
    evening = Evening(3, pace="untimed")
    tab = Tab.guest(evening)
    tab.press("Share this device")
    tab.submit(name="Cy")
    evening.start().catch_up()
    while evening.host.game["phase"] == "passing":
        while tab.screen == "curtain":
            tab.tap("uncover")
            tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    return evening, tab
