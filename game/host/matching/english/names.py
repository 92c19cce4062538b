"""Well-known characters and brands that the dictionaries lack, and that would pass for misspelt words."""

NAMES = frozenset(
    """
    anakin aragorn aslan asterix babar bagheera baloo bluey bowser chewbacca cruella dalek dobby eevee ewok
    gaston gimli goku gollum grogu gromit groot gru gruffalo hagrid hedwig hermione ikea jafar kristoff
    legolas lorax megatron merida miffy minecraft moana moomin mufasa mulan nala naruto nemo nutella obelix
    paddington peppa pikachu pingu pocoyo ponyo pumbaa rafiki remy roblox sauron scooby simba smaug snape
    snorlax spongebob squidward sulley tardis tetris thanos tiana tintin totoro wario wonka wookiee yoshi
    zazu zelda zuko
    """.split()  # noqa: SIM905
)
