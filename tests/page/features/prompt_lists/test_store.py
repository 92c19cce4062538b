from game.page.features.prompt_lists.store import NAME_CHARACTERS, STORE_CHARACTERS, ListStore


class StandInBrowser:
    def __init__(self, storage):
        self.storage = storage

    def load_kept(self):
        return dict(self.storage)

    def save_kept(self, lists):
        self.storage.clear()
        self.storage.update(lists)


def tab(storage):
    return ListStore(StandInBrowser(storage))


def test_two_tabs_keep_each_others_lists():
    storage = {}
    first, second = tab(storage), tab(storage)
    first.put("Party", "cake\nhat")
    second.put("学校", "鉛筆")
    first.put("Gone", "soon")
    second.put("Gone", None)
    assert first.lists() == {"Party": "cake\nhat", "学校": "鉛筆"}


def test_a_name_or_a_store_past_its_limit_is_refused():
    store = tab({})
    store.put("Big", "x" * (STORE_CHARACTERS - 3))
    assert store.problem("n" * NAME_CHARACTERS, "cat") == ""
    assert "too long" in store.problem("n" * (NAME_CHARACTERS + 1), "cat")
    assert "no room" in store.problem("Small", "cats")
    assert store.problem("Big", "y" * STORE_CHARACTERS) == ""
