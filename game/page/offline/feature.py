from game.page.features import Feature


class Offline(Feature):
    pass
