from game.page.features import Feature


class Pairing(Feature):
    pass
