from game.page.features import Feature


class NetworkCheck(Feature):
    pass
