"""The words that shape a scene without being things in it. Rows are laid out as in nouns.py."""

# How the first thing stands to the second. Verbs say more about that than the small words after them.
RELATIONS = """
    on ride rode drive sit sat surf climb balance captain pedal aboard land perch,
    under hide hid shelter buried, chase chase follow hunt catch caught arrest attack overtake herd,
    flee flee escape scared afraid terrified frightened, wear wear wore dressed disguised,
    lift lift carry juggle raise, eat eat ate swallow bite nibble drink slurp munch gobble feed devour graze,
    love love hug kiss marry married adore worship propose cradle, fight fight duel wrestle argue kick punch joust,
    over jump leap hop vault, dream dream imagine want wish pretend
"""
PREPOSITIONS = (
    "on on onto atop upon, under under beneath below underneath, in in inside into, over over above"
)

# A small stamp that floats by whoever does this.
SIGNS = (
    """
    music-note sing dance tango hum howl serenade, moon sleep asleep sleepy snore nap tired yawn,
    drop cry sad sweat sneeze wet melt weep drip wash, storm angry furious anger tantrum grumpy sulk cross,
    sparkles magic proud shiny clean fancy happy laugh smile smug glamorous, speech-bubble talk tell say ask chat,
    megaphone shout scream yell, wind fast speed rush race hurry blow sneak tiptoe, snowflake cold frozen shiver freeze,
    fire hot burn burnt sunburnt, burst explode pop smash crash bang shatter, broken-heart lonely sorry regret,
    circling-arrows spin dizzy roll confused tangled cartwheel, arrow-down fall sink drop slip, arrow-up grow float,
    trophy win won, plaster broken hurt headache sick seasick, smoke smelly stink smell, light-bulb invent think,
    magnifying-glass search find lost peek, sunglasses sunbathe relax, party-popper celebrate, heart cute
    """,
    """
    book read study learn, paintbrush draw decorate, pencil write, pot cook bake fry, spade dig dug, hammer build fix,
    scissors cut shave, broom sweep, fishing-hook fishing, trolley buy, money sell rob steal pay,
    watering-can watering, toothbrush brush floss, vacuum-cleaner vacuum, suitcase holiday travel pack,
    hourglass wait queue late slow, mortarboard teach, shirt knit sew, spanner repair, feather tickle flying,
    telescope stargazing, hand clap knock push pull point, football throw bounce, ear listen whisper eavesdrop
    """,
)

# A person doing it, for when nobody else is named. Relations have theirs too.
POSES = """
    runner run ran jog marathon race chase escape jump, walker walk stroll tiptoe, swimmer swim, dancer dance,
    skier ski, surfer surf windsurfing, skater skating skateboarding, rower row rowing, diver dive snorkel,
    meditator yoga meditate sit kneel, sleeper sleep snore nap dream oversleep, waving-person waving salute,
    cheering-person cheer laugh, karate boxing kick fight fencing, couple hug kiss love marry tango,
    hiker hike climb, weightlifter lift, baby crawl, cyclist cycling pedal, person+cutlery eat, person+glass drink,
    person+car drive
"""

SETTINGS = """
    sea sea ocean underwater reef swim swimming, shore beach seaside sail island, space space orbit gravity,
    night night midnight dark tonight bedtime, snow snow winter arctic ski skiing pole sledging, desert desert sand,
    room room indoors office upstairs ceiling floor, street street road
"""

SIZES = """
    big big huge enormous gigantic giant large massive tall heavy fat mighty,
    small small tiny little mini miniature baby
"""

COUNTS = """
    1 one single, 2 two pair both couple twin, 3 three some several, 4 four, 5 five,
    6 six seven eight nine ten twenty hundred many dozen lots flock
"""
