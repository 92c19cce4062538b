"""What bots say. In a line, {a} and {b} are things with their articles, and a verb in [brackets] agrees with {a}."""

ALONE = (
    "{a} [wait] for a bus that never comes",
    "{a} [pose] for a passport photo",
    "{a} [dream] of pizza",
    "{a} [win] a trophy for standing still",
    "{a} [try] on a crown when nobody is looking",
    "{a} [sing] to the moon, badly",
    "{a} [hide] under an umbrella, just in case",
    "{a} [take] up the trumpet",
    "{a} on the way to a birthday party",
    "{a} [ride] a skateboard to work",
    "{a} [regret] ordering the chilli",
    "{a} at a first dancing lesson",
    "{a} [pack] a suitcase and [leave] for the beach",
    "{a} [guard] the last cupcake",
)
TOGETHER = {
    "on": (
        "{a} [ride] {b} into the sunset",
        "{a} [refuse] to get down from {b}",
        "{a} [balance] on {b} for a bet",
        "{a} [sit] on {b} like royalty",
        "{a} [surf] to work on {b}",
    ),
    "in": (
        "{a} [move] into {b}",
        "{a} stuck inside {b} again",
        "{a} [pop] up in {b}. Surprise!",
        "{a} [live] in {b}, rent free",
    ),
    "over": (
        "{a} [leap] over {b} without looking",
        "{a} [float] over {b}, showing off",
        "{a} about to land on {b}",
        "{a} [jump] over {b} for a world record",
    ),
    "under": (
        "{a} [hide] under {b} until Monday",
        "{a} [carry] {b} all the way home",
        "{a} [lift] {b} to impress the neighbours",
        "{a} [wear] {b} as a hat",
    ),
    "chase": (
        "{a} [chase] {b} over an unpaid bill",
        "{a} [chase] {b} all over town",
        "{a} [follow] {b} everywhere, and it is getting awkward",
    ),
    "love": (
        "{a} [fall] in love with {b}",
        "{a} [ask] to marry {b}",
        "{a} on a first date with {b}",
    ),
    "fight": (
        "{a} [pick] a fight with {b}",
        "{a} [argue] with {b}, and [lose]",
        "{a} [wrestle] {b} for the title",
    ),
    "eat": ("{a} [eat] {b} in one bite", "{a} [steal] {b} for lunch", "{a} [refuse] to share {b}"),
    "dream": ("{a} [dream] of {b}", "{a} cannot stop thinking about {b}"),
    "sing": ("{a} [sing] a love song to {b}", "{a} [dance] the tango with {b}"),
    "meet": (
        "{a} [tell] {b} a terrible joke",
        "{a} [challenge] {b} to a staring contest",
        "{a} and {b} start a band",
        "{a} [owe] {b} money",
        "{a} [teach] {b} to dance",
        "{a} and {b} are not on speaking terms",
    ),
    "have": (
        "{a} [fall] in love with {b}",
        "{a} [try] to sell {b}",
        "{a} [blame] {b} for everything",
        "{a} [take] {b} for a walk",
        "{a} [get] {b} for Christmas, again",
        "{a} [interview] {b} for a job",
    ),
}
WITNESSES = (", watched by {c}", ", to impress {c}", " while {c} [take] notes")
MOODS = (
    "smug",
    "nervous",
    "sleepy",
    "furious",
    "proud",
    "confused",
    "glamorous",
    "grumpy",
    "brave",
    "lonely",
)
# A stamp nearby gives a mood away.
SIGNED_MOODS = {"storm": "furious", "drop": "tearful", "broken-heart": "heartbroken"}
CERTAINTIES = (
    "Clearly ",
    "Obviously ",
    "Easy: ",
    "Without a doubt, ",
    "Any fool can see: ",
    "A masterpiece: ",
)
GUESS_JOINS = {"on": "on", "in": "in", "over": "over", "under": "under", "chase": "chasing", "eat": "eating"}

CAST = """penguin pirate robot elephant snail wizard shark ghost duck cow alien octopus snowman ninja owl king
    kangaroo grandma dragon pig cactus teapot"""
PROPS = """unicycle pizza volcano piano tractor bathtub rocket sofa trumpet castle cupcake submarine toaster
    helicopter pineapple lighthouse"""
NEXT_LINES = (
    "Suddenly {a} [burst] in and [demand] to see {b}",
    "Luckily, {a} had been following {b} all along",
    "Nobody expected {a} to marry {b}, least of all {b}",
    "Then {a} [swap] {b} for {c}",
    "Meanwhile, {a} [sell] tickets to see {b}",
    "Years later, {a} still [dream] about {b}",
    "Inside {b}, all this time, was {a}",
    "So {a} [hide] {b} inside {c} and [whistle] innocently",
    "The police arrest {a}, who [blame] {b}",
    "At midnight {a} [escape] with {b} on {c}",
)
