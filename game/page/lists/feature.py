from game.page.features import Feature


class Lists(Feature):
    pass
