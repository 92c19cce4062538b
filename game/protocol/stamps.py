"""The stamps: named pictograms, by category.

Stored pictures refer to a stamp by its name, so a name is never changed or taken away. A row reads
`name=icon words`. The icon, from Material Design Icons, is left out where it has the stamp's name, and the
words are what else a player might search for. No stamp shows a letter, a digit or an emoji.
"""

from __future__ import annotations

_ROWS = (
    (
        "Animals",
        """
        cat kitten pet, dog=dog-side puppy pet, dog-face=dog puppy pet, rabbit bunny hare pet,
        mouse=rodent rat hamster, horse=horse-variant pony, galloping-horse=horse pony, donkey mule,
        unicorn=unicorn-variant magic, cow bull farm, pig=pig-variant farm, sheep lamb goat farm, elephant,
        kangaroo, koala, panda bear, teddy-bear toy, bat vampire, bird crow pigeon parrot, duck goose swan,
        owl bird, penguin bird, turkey chicken hen bird, fish, shark, shark-fin, dolphin whale,
        jellyfish octopus squid, turtle, tortoise, snake worm, snail slug, spider, spider-web,
        bee wasp fly insect, butterfly moth insect, ladybird=ladybug insect, beetle=bug ant insect,
        paw footprint, bone skeleton, feather quill, fishbowl aquarium
        """,
    ),
    (
        "People",
        """
        person=human-male man stand, woman=human-female person lady, child=human-child kid boy girl, baby,
        family=human-male-female-child, crowd=account-group people team audience,
        waving-person=human-greeting hello, cheering-person=human-handsup hooray win, walker=walk person,
        runner=run person race, dancer=human-female-dance ballet, couple=dance-ballroom dance,
        elder=human-cane old grandma grandpa, wheelchair-user=human-wheelchair, swimmer=swim,
        cyclist=bike ride, skier=ski, surfer=surfing, skater=skateboarding, hiker=hiking explorer,
        rower=rowing, diver=diving-scuba, weightlifter=weight-lifter strong gym, karate kick fight,
        meditator=meditation yoga sit, sleeper=bed nap, doctor nurse, builder=account-hard-hat worker,
        cowboy=account-cowboy-hat farmer, spy=incognito detective thief, ninja, pirate, robot,
        alien monster space, ghost spooky, skull skeleton, snowman, eye look see, ear=ear-hearing listen,
        hand=hand-back-right wave, footprints=shoe-print walk, tooth dentist, brain think,
        moustache=mustache
        """,
    ),
    (
        "Food",
        """
        apple=food-apple fruit, pear=fruit-pear fruit, cherries=fruit-cherries fruit,
        grapes=fruit-grapes fruit, pineapple=fruit-pineapple fruit, watermelon=fruit-watermelon fruit,
        lemon=fruit-citrus orange lime fruit, carrot vegetable, corn vegetable,
        chilli=chili-mild pepper hot, pumpkin halloween, peanut nut, egg, fried-egg=egg-fried breakfast,
        cheese, bread=bread-slice toast, baguette bread, croissant=food-croissant, pretzel, pizza,
        burger=hamburger sandwich, hot-dog=food-hot-dog, chips=french-fries fries, taco,
        noodles spaghetti soup, drumstick=food-drumstick chicken meat, sausage, cake=cake-variant birthday,
        cupcake muffin, biscuit=cookie, ice-cream, sweet=candy, popcorn, mug=coffee tea cup,
        glass=cup drink water, bottle=bottle-soda-classic drink, kettle teapot, pot=pot-steam cook soup pan,
        bowl, cutlery=silverware-fork-knife fork knife dinner, spoon=silverware-spoon
        """,
    ),
    (
        "Home",
        """
        sofa couch, armchair=sofa-single seat, chair=chair-rolling seat office, table=table-furniture desk,
        bed=bed-empty sleep, lamp light, light-bulb=lightbulb-on idea, candle, door,
        window=window-closed-variant, stairs, ladder climb, bath=bathtub, shower=shower-head, toilet loo,
        fridge, cooker=stove oven, toaster, washing-machine laundry, iron, vacuum-cleaner=vacuum hoover,
        broom sweep, bucket=pail, bin=trash-can rubbish, basket, television=television-classic tv,
        laptop computer, mobile=cellphone phone, telephone=phone-classic call, camera photo, radio,
        clock=clock-outline time, alarm-clock=alarm wake, hourglass=timer-sand time wait, mirror,
        toothbrush, key, padlock=lock, book=book-open-page-variant read, envelope=email letter post,
        pencil write draw, paintbrush=brush artist, scissors=content-cut cut,
        box=package-variant-closed parcel
        """,
    ),
    (
        "Things",
        """
        umbrella, balloon party, present=gift birthday, party-popper celebrate, firework, kite,
        crown king queen, hat=hat-fedora, chef-hat cook, wizard-hat witch, mortarboard=school teacher,
        glasses spectacles, sunglasses, shirt=tshirt-crew clothes, tie, bow-tie, shoe=shoe-sneaker trainer,
        high-heel=shoe-heel shoe, ring wedding, gem=diamond-stone diamond jewel,
        suitcase=bag-suitcase holiday, backpack=bag-personal, trolley=cart shopping, money=cash pay,
        treasure-chest, trophy cup win, medal, flag=flag-variant, football=soccer ball, basketball ball,
        tennis-racket=tennis, bowling, dumbbell weight gym, dice=dice-5 game, jigsaw-piece=puzzle,
        game-controller=controller, guitar=guitar-acoustic music, piano music, violin music, trumpet music,
        saxophone music, microphone=microphone-variant sing, headphones, megaphone=bullhorn shout,
        bell ring, palette paint, hammer tool, spanner=wrench tool, saw=hand-saw tool, axe,
        spade=shovel dig, watering-can garden, magnet, magnifying-glass=magnify search, telescope,
        binoculars, flask science potion, wand=magic-staff wizard, sword knight, shield knight,
        bow-and-arrow=bow-arrow, bomb, anchor, map, plaster=bandage hurt, fishing-hook=hook
        """,
    ),
    (
        "Travel",
        """
        car=car-side drive, sports-car=car-sports race, bus=bus-side, lorry=truck van,
        fire-engine=fire-truck, ambulance, tractor farm, digger=excavator, caravan, train=train-variant,
        tram=tram-side, bicycle bike, motorbike motorcycle, scooter, unicycle, skateboard, roller-skate,
        pram=baby-carriage, boat=sail-boat yacht, ship=ferry, submarine, aeroplane=airplane plane fly,
        helicopter, hot-air-balloon=airballoon, parachute, rocket=rocket-launch space,
        flying-saucer=ufo alien, traffic-light, traffic-cone, road=road-variant street
        """,
    ),
    (
        "Places",
        """
        house=home, castle palace, city=city-variant town, office=office-building tower skyscraper,
        shop=storefront store, factory, barn farm, church, museum=bank library, hospital=hospital-building,
        lighthouse=lighthouse-on, tent camp, bridge, fence, fountain, windmill=wind-turbine,
        big-wheel=ferris-wheel fair, slide playground, stadium, pyramid egypt, pool swim,
        beach=umbrella-beach holiday, island desert, mountain=image-filter-hdr hill, volcano,
        signpost=sign-direction
        """,
    ),
    (
        "Nature",
        """
        sun=white-balance-sunny weather day hot, moon=moon-waning-crescent night, cloud weather sky,
        rain=weather-pouring weather, storm=weather-lightning weather thunder,
        lightning=lightning-bolt electric, snowflake weather cold ice winter,
        wind=weather-windy weather blow, tornado=weather-tornado weather, rainbow=looks weather,
        sunset=weather-sunset sunrise, drop=water tear wet, waves sea ocean water river, fire flame hot,
        campfire, smoke steam smell, tree, pine-tree christmas forest, palm-tree, cactus desert, flower,
        tulip=flower-tulip flower, leaf, grass, seedling=sprout plant, mushroom toadstool, clover luck,
        earth world planet globe, comet=meteor space, thermometer temperature
        """,
    ),
    (
        "Shapes",
        """
        circle ball dot round, hoop=circle-outline circle, half-circle=circle-half, oval=ellipse,
        square block, frame=square-outline square, rectangle block, triangle, diamond=rhombus, pentagon,
        hexagon, star, sparkles=creation magic shine, burst=octagram bang, heart love,
        broken-heart=heart-broken sad, bar=minus-thick line stick, cube=cube-outline, cone, cylinder,
        speech-bubble=chat talk say, thought-bubble dream think, music-note=music song sing,
        tick=check-bold yes, forbidden=cancel no, target=bullseye
        """,
    ),
    (
        "Arrows",
        """
        arrow-right=arrow-right-bold, arrow-left=arrow-left-bold, arrow-up=arrow-up-bold,
        arrow-down=arrow-down-bold, thin-arrow=arrow-right-thin, two-way-arrow=arrow-left-right-bold,
        curved-arrow=redo jump, turning-arrow=arrow-u-left-top-bold back, circling-arrows=autorenew spin,
        swapping-arrows=swap-horizontal-bold, crossing-arrows=shuffle-variant, zigzag-arrow=trending-up grow
        """,
    ),
)


class Stamp:
    def __init__(self, row: str, category: str, rank: int) -> None:
        words = row.split()
        names = words[0].split("=")
        self.name = names[0]
        self.icon = names[-1]
        self.category = category
        self.rank = rank
        self.words = self.name.split("-") + words[1:]


def stamp_label(name: str) -> str:
    """What a stamp is called in a sentence."""
    return name.replace("-", " ")


CATEGORIES = [category for category, _ in _ROWS]
STAMPS = [
    Stamp(row, category, rank)
    for rank, (category, row) in enumerate(
        (category, row) for category, rows in _ROWS for row in rows.split(",")
    )
]
STAMP_NAMES = {stamp.name for stamp in STAMPS}


def find_stamps(query: str) -> list[Stamp]:
    """The stamps with a word that begins with each word of the query: the one so named first."""
    words = query.lower().replace("-", " ").split()
    wanted = [_singular(word) for word in words]
    found = [
        stamp
        for stamp in STAMPS
        if all(any(word.startswith(start) for word in stamp.words) for start in wanted)
    ]
    names = ("-".join(words), "-".join(wanted))
    return sorted(found, key=lambda stamp: (stamp.name != names[0], stamp.name != names[1], stamp.rank))


def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word
