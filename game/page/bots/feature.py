from game.page.features import Feature


class Bots(Feature):
    pass
