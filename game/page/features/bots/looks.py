"""What a bot knows of each stamp: its usual colour, its outline, which way it faces and where it belongs."""

from game.page.pictures.colours import PALETTE
from game.protocol.stamps import STAMPS

COLOURS = {name.replace(" ", "-"): colour for name, colour in PALETTE}
BRIGHT = ("red", "blue", "purple", "orange", "pink", "turquoise", "dark-red", "navy")
CATEGORY = {stamp.name: stamp.category for stamp in STAMPS}

_USUAL_COLOURS = """
    brown dog dog-face horse galloping-horse kangaroo teddy-bear owl turkey snail cow cowboy moustache biscuit table
        door ladder broom guitar violin treasure-chest fence volcano sausage pretzel basket box hat paw signpost
        bull mammoth monkey sloth bear deer bison hedgehog porcupine beaver otter eagle walrus nest kennel caveman
        werewolf beard hair coconut potato chocolate gingerbread-man pancakes acorn log branch wardrobe rope,
    tan peanut bread baguette croissant pyramid hand ear rabbit burger camel llama meerkat hamster sandwich
        sandcastle nose foot,
    grey donkey mouse elephant koala shark shark-fin robot rain storm tornado smoke mountain castle road sword
        hammer spanner cutlery spoon anchor toaster factory bin rat rhino hippo wolf raccoon armadillo anteater seal
        seagull goose stork pelican dove oyster knight statue rock fork knife gravestone,
    black bat spider beetle panda penguin ninja spy pirate bomb football piano sunglasses mortarboard music-note
        gorilla zebra skunk badger mole crow toucan ant fly mosquito tadpole vampire burglar top-hat wheel hole,
    white sheep ghost skull snowman tooth bone egg cloud snowflake chef-hat spider-web thought-bubble speech-bubble
        fried-egg wind,
    yellow duck bee cheese lemon corn pineapple sun moon star lightning crown trophy key bell light-bulb trumpet
        saxophone sparkles medal ring taco chips digger chick banana butter sponge sunflower taxi coins wheat,
    orange cat fish carrot pumpkin pizza fire campfire basketball traffic-cone sunset hot-dog comet burst lion tiger
        leopard giraffe fox squirrel chicken starfish orange,
    red ladybird apple cherries chilli watermelon heart broken-heart fire-engine mushroom barn magnet bus lighthouse
        crab lobster rooster parrot santa firefighter tomato strawberry ketchup rose mouth,
    green turtle tortoise snake alien pear tree pine-tree palm-tree cactus leaf grass seedling clover money island
        frog crocodile lizard chameleon dinosaur tyrannosaurus dragon caterpillar grasshopper zombie elf witch
        broccoli cabbage peas cucumber avocado forest seaweed bamboo,
    blue dolphin waves drop earth pool swimmer fountain fishbowl whale peacock police-officer police-car river
        waterfall puddle iceberg icicles igloo ice-cube,
    pink pig brain cupcake cake ice-cream unicorn flower jellyfish flamingo worm doughnut princess fairy tongue,
    purple grapes wizard-hat butterfly octopus squid wizard onion aubergine
"""
# Half the height of the ink, in 24ths of the stamp. Most are near 10.
_HALF_HEIGHTS = """
    2 bar,
    4 moustache skateboard roof,
    5 bone bowl glasses sunglasses bow-tie sports-car mask igloo,
    6 taco table iron key shoe high-heel money car bus flying-saucer bridge fence mountain rainbow tadpole mouth
        pointing-hand comb helmet belt airship,
    7 tortoise bee crowd croissant pretzel game-controller trumpet caravan motorbike rectangle bison armadillo
        grasshopper blanket rug microwave keyboard cowboy-hat coins magic-lamp cannon canoe planet,
    8 baby meditator sleeper eye sofa armchair bed stairs laptop envelope crown hat treasure-chest ambulance tractor
        bicycle submarine road cloud drop waves grass oval bear swan eagle whale teapot escalator hanger safe
        letterbox top-hat necklace ticket trampoline toolbox engine van forklift cable-car ice-skate bus-stop garage
"""
_HOMES = """
    sea fish shark dolphin jellyfish submarine diver whale octopus squid seahorse starfish eel pufferfish lobster
        oyster mermaid,
    shore boat ship island surfer rower swimmer lighthouse beach crab seagull canoe pirate-ship sandcastle,
    space rocket earth comet flying-saucer astronaut planet satellite,
    night ghost bat owl campfire firework star vampire werewolf witch,
    snow penguin snowman skier snowflake igloo yeti santa sledge walrus,
    desert cactus pyramid camel scorpion pharaoh,
    street car sports-car bus lorry fire-engine ambulance motorbike traffic-light traffic-cone tram taxi police-car
        van
"""


def read_rows(table: str) -> dict[str, str]:
    """Each word of a table, with the head of its row."""
    heads = {}
    for row in table.split(","):
        words = row.split()
        for word in words[1:]:
            heads[word] = words[0]
    return heads


def names(text: str) -> set[str]:
    return set(text.split())


USUAL_COLOUR = read_rows(_USUAL_COLOURS)
HOME = read_rows(_HOMES)
_HALF_HEIGHT = read_rows(_HALF_HEIGHTS)

HATS = ("crown", "hat", "chef-hat", "wizard-hat", "mortarboard")
TREATS = ("pizza", "cake", "ice-cream", "sheep", "island", "duck", "cheese", "unicorn", "burger", "rocket")
SLIM = names("person woman child walker runner dancer cheering-person")
FACING_LEFT = names(
    """mouse pig car sports-car tractor motorbike iron submarine digger poodle bull goat llama tiger leopard giraffe
    zebra rhino hippo monkey hedgehog skunk chick parrot eagle dove peacock pufferfish whale seahorse crocodile
    tyrannosaurus caterpillar ant grasshopper taxi police-car"""
)
FLYING = names(
    """bat bird bee butterfly ghost balloon kite aeroplane helicopter hot-air-balloon parachute rocket flying-saucer
    sun moon cloud rain storm lightning rainbow comet star earth firework eagle dove hummingbird fly mosquito dragonfly
    fairy angel paper-plane airship drone satellite planet"""
)
# Solid enough in the middle to be given a face.
PLAIN = names(
    """apple pear egg bread mug glass pot fridge toaster bucket bin balloon shirt suitcase shield bell bomb cloud
    drop tree circle oval square rectangle triangle pentagon star heart pumpkin mushroom sofa armchair book envelope
    kettle house mountain cactus carrot pizza cheese cupcake sun lamp bath toilet television mobile washing-machine
    biscuit pineapple volcano watering-can lemon cylinder light-bulb tomato orange teapot pillow battery"""
)


def half_height(stamp: str, size: int) -> int:
    return size * int(_HALF_HEIGHT.get(stamp, 10)) // 24


def is_alive(stamp: str) -> bool:
    return CATEGORY[stamp] in ("Animals", "People")


def _has_a_front(stamp: str) -> bool:
    """Whether mirroring it could say anything."""
    return is_alive(stamp) or CATEGORY[stamp] in ("Travel", "Arrows") or stamp in ("wind", "thought-bubble")


def is_flipped(stamp: str, faces_left: bool) -> bool:
    """Whether it must be mirrored to face that way."""
    return _has_a_front(stamp) and faces_left != (stamp in FACING_LEFT)
