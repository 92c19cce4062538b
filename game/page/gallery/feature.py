from game.page.features import Feature


class Gallery(Feature):
    pass
