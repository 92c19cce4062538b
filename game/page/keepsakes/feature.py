from game.page.features import Feature


class Keepsakes(Feature):
    pass
