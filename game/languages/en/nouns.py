"""How to draw things that have no stamp of their own.

A row is a recipe and then the words that it draws, with hyphens for spaces. A recipe is a stamp, perhaps followed by
`:colour`, `^` and what it has on its head, `+` and what it has at hand, and `<` and what is behind it. The part after
`+`, `^` or `<` may have a colour too.
"""

NOUNS = (
    """
    cat:orange kitten kitty, leopard cheetah jaguar, leopard:black panther, wolf coyote, dog:white dalmatian,
    dog puppy hound sausage-dog, monkey chimp, gorilla ape, teddy-bear:brown teddy, bear:white polar-bear,
    teddy-bear:pink doll puppet mascot, galloping-horse horse pony stallion centaur,
    galloping-horse:white+feather pegasus, llama alpaca, deer moose reindeer stag, bison yak buffalo, bull minotaur,
    hippo hippopotamus, rhino rhinoceros, pig:brown boar, pig piglet piggy, mouse mice, meerkat ferret,
    hamster gerbil, mole molehill, beaver platypus, rabbit bunny hare, sheep lamb
    """,
    """
    dinosaur triceratops, kangaroo:green rex godzilla, bat:green pterodactyl, frog toad, crocodile alligator,
    lizard iguana gecko, snake:pink bookworm, caterpillar cocoon, snake serpent rattlesnake cobra python, snail slug,
    shell seashell, lobster prawn, squid kraken, whale:black orca, dolphin+sword swordfish, whale+sword narwhal,
    fish:orange goldfish, fish:black anglerfish, fish sardine salmon tuna stingray, oyster pearl clam, goose geese,
    duck duckling, crow raven vulture, eagle hawk, bird:brown griffin, bird:red woodpecker robin, eagle:red phoenix,
    chick canary, dove:grey pigeon, chicken hen, rooster cockerel, ostrich dodo emu, bee:black flea,
    fly+light-bulb firefly, beehive hive, jar honey, bee wasp, butterfly:grey moth, beetle:green mantis, ant anthill,
    beetle:black bug insect, spider-web cobweb web, goal net, paw animal pet zoo, foot feet toe toenail,
    footprints footprint
    """,
    """
    person man men someone somebody everyone everybody nobody guy dad father uncle owner neighbour human,
    office-worker groom bodyguard, woman lady women mum mom mother aunt wife sister,
    child boy kid children son brother teenager, girl daughter, child:pink goldilocks, baby toddler,
    crowd people army choir audience team friend twin band class, grandma granny grandmother,
    elder grandpa grandad grandfather grandparent old-man hermit, king emperor, princess:purple queen,
    princess cinderella rapunzel, chef cook baker, person^chef-hat butcher, wizard sorcerer,
    person:purple^wizard-hat+wand merlin, person^top-hat+wand magician, gladiator samurai, person:red+axe lumberjack,
    soldier guard, astronaut spacesuit, firefighter fireman, police-officer police policeman sheriff,
    person:blue^hat:navy+star warden watchman, clown jester, farmer+sheep shepherd, teacher professor,
    woman^mortarboard graduate student, woman+book librarian, artist painter sculptor, scientist inventor,
    doctor+tooth dentist, doctor nurse surgeon paramedic optician, doctor+paw vet zookeeper, captain+aeroplane pilot,
    person+aeroplane attendant, captain+anchor sailor, person+fishing-hook fisherman fishermen, waiter waitress
    """,
    """
    burglar thief robber pickpocket, mechanic plumber, mechanic+lightning electrician, builder+saw carpenter,
    builder+hammer blacksmith bricklayer, person+envelope postman, person+scissors barber hairdresser tailor,
    person:green+watering-can gardener, woman+flower florist, person:yellow+bee beekeeper, person+broom cleaner,
    person+camera photographer tourist paparazzi, office-worker presenter newsreader, singer rock-star opera busker,
    person+telescope astronomer, person:black+hammer auctioneer, person:black+flag referee,
    person+music-note conductor musician drummer dj, person+trumpet trumpeter, person+laptop worker programmer,
    person+money cashier millionaire seller, person+car driver, prison prisoner, hiker explorer mountaineer,
    archer robin-hood, baby:pink+bow-and-arrow cupid, cheering-person:pink cheerleader, gymnast acrobat,
    runner player athlete, rider jockey, karate boxer, wrestlers wrestler sumo, weightlifter strongman bodybuilder,
    arm muscle, dancer:pink ballerina ballet tutu, swimmer:red lifeguard, person+island castaway,
    person+parachute skydiver, pharaoh sphinx, superhero hero supervillain, vampire dracula,
    walker:green frankenstein, dancer:pink<butterfly:yellow+wand godmother, elf elves gnome leprechaun,
    monster goblin troll ogre, santa santa-claus, person+eye cyclops, robot cyborg machine bot, skeleton x-ray,
    gravestone graveyard, walker+moon sleepwalker, house+ghost haunted-house, ice-skate ice-skating, statue sculpture,
    couple wedding honeymoon
    """,
    """
    orange peach, strawberry raspberry, peas pea bean, cabbage lettuce salad, circle:green sprout olive,
    tree:green vegetable celery, pear:green kiwi, circle:brown meatball, cucumber pickle, baguette:green asparagus,
    peanut nut, grapes:brown raisin, apple fruit pomegranate, doughnut donut bagel, pancakes pancake waffle,
    bread loaf toast dough, burger hamburger, sandwich lunch, cupcake:tan dumpling,
    cake birthday birthday-cake wedding-cake dessert, biscuit cookie crumb, gingerbread-man gingerbread, wall brick,
    sweet candy gum sugar, cloud:pink candyfloss, marshmallows marshmallow, chips french-fries,
    noodles spaghetti pasta lasagne, bowl^smoke soup cereal porridge, fried-egg omelette, steak meat,
    drumstick roast kebab, teacup tea, mug coffee cup cocoa, milkshake smoothie lemonade, glass:orange juice,
    ketchup sauce, jar jam syrup, bottle glue, saucepan pan, pot cauldron fondue, plate dinner meal restaurant,
    cutlery food buffet chopstick dish, basket picnic lunchbox, ice-cube ice, chilli pepper spice, corn cob,
    ice-cream icecream, pumpkin halloween
    """,
    """
    sofa couch beanbag, armchair chair seat, bunk-bed bunk, bed cradle bedroom, blanket quilt, rug carpet doormat,
    table desk tablecloth, bookshelf shelf, book story comic recipe, door doorway exit portal, wardrobe cupboard,
    curtains curtain, bath bathtub tub bathroom, tap sink, bubbles bubble, toothbrush toothpaste, cooker oven kitchen,
    fire flame, broom duster dustpan, lamp spotlight, light-bulb bulb light idea, television tv cinema film screen,
    mobile phone selfie, watch smartwatch wristwatch stopwatch, remote-control remote, laptop computer,
    keyboard typewriter, camera photo video, clock sundial, padlock lock, handcuffs handcuff, birdcage cage,
    prison dungeon, key keyhole, envelope letter postcard, postage-stamp stamp, pencil pen sharpener autograph,
    palette paint easel art, picture portrait, box cardboard parcel, stairs staircase,
    shirt t-shirt clothes laundry pyjama uniform costume apron swimsuit, coat jacket raincoat, jumper hoodie,
    office-worker suit, trousers jeans, shirt:navy dungarees, dress kimono sari gown, skirt kilt, socks sock,
    shoe slipper trainer shoelace, flippers flipper, glove mitten, hand finger, thumbs-up thumb, arm elbow,
    cowboy-hat sombrero, hair wig, moustache eyebrow mane, bow-tie bow ribbon, necklace bracelet, ring earring,
    shopping-bag bag, handbag pouch, backpack pocket, glasses goggles monocle, tooth teeth braces, eye eyelash,
    plaster bandage first-aid, syringe injection, coins coin gold, money cash
    """,
    """
    ball volleyball dodgeball, rugby-ball rugby, football cricket, golfer golf, circle:white snowball,
    tennis-racket tennis racket, shuttlecock badminton, dumbbell weight gym, dice domino game,
    chess-piece chess chessboard, playing-cards card, jigsaw-piece jigsaw puzzle maze crossword,
    game-controller joystick video-game, target dartboard dart radar, slide playground, trophy champion winner prize,
    wheel tyre, hoop halo, snake:tan cable, rope wire, catapult slingshot, guitar banjo ukulele, violin cello,
    trumpet trombone horn, drum tambourine, music-note music song orchestra lullaby, microphone karaoke,
    speaker loudspeaker, party-popper party confetti carnival parade, present gift, big-wheel fair,
    spanner drill screw bolt, saw chainsaw, spade shovel pitchfork, hair haircut, plug charger electricity,
    lightning laser, flask potion laboratory test-tube, fishing-hook hook, fishing-rod rod, sword armour trident,
    treasure-chest treasure, gem crystal jewel diamond, wand spell, car traffic limousine convertible,
    sports-car racing-car go-kart, lorry truck, digger bulldozer steamroller, trolley shopping cart chariot,
    train railway locomotive monorail, bicycle bike tricycle tandem, snowboarder snowboard, canoe raft gondola kayak,
    boat yacht speedboat oar, ship ferry shipwreck ark harbour, fire-engine fire-brigade,
    aeroplane plane jet glider seaplane, airport runway, fan propeller, rocket spaceship jetpack, flying-saucer ufo,
    signpost sign direction, roller-skate skate
    """,
    """
    house home cabin cottage garden, garage shed, roof attic, castle palace, office skyscraper tower hotel building,
    city town village, shop supermarket market bakery stall store,
    museum library bank gallery courtroom colosseum ruin, pagoda temple, teacher classroom, barn farm stable,
    fence gate hurdle, bridge drawbridge pier dam aqueduct, tent campsite camp, pool swimming-pool pond lake,
    waves wave flood tide ripple, fountain geyser sprinkler,
    mountain hill cliff summit everest slope canyon avalanche, tunnel cave, iceberg glacier, rock stone boulder,
    pentagon:grey fossil, icicles icicle, forest jungle wood, tree willow park,
    pine-tree^star christmas christmas-tree, flower:yellow dandelion daisy, tulip:red bouquet, flower blossom lily,
    seedling plant seed root beanstalk vine, flowerpot houseplant, leaf leaves autumn, grass lawn straw field,
    wheat haystack, earth world globe equator, planet saturn, planet:red mars, comet asteroid meteor shooting-star,
    star constellation galaxy, storm thundercloud thunderstorm, cloud fog, snowflake snow blizzard,
    tornado whirlpool hurricane, sun sunshine summer heatwave, moon eclipse crater, volcano lava, drop water,
    oval:black shadow, pipe drain, puddle:brown mud, heart valentine
    """,
)
