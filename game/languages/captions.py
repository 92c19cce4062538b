"""What bots say in every language but English, which has a grammar of its own in en/.

They are captions, with no verb or adjective that would have to agree with {a} or {b}. Those are stamps' bare names.
"""

ALONE = (
    "{a} at the bus stop, in the rain",
    "{a} in a passport photo",
    "{a} on the way to a birthday party",
    "{a} at a first dancing lesson",
    "{a} on holiday at the beach",
    "{a} in the queue at the bakery",
    "{a} on the moon, with no way home",
    "{a} at the dentist",
    "{a} in a job interview",
    "{a} on a skateboard, with no brakes",
    "{a} in the library, with a trumpet",
    "{a} at the wrong wedding",
    "{a} on a Monday morning",
    "{a} after five cups of coffee",
    "{a} in the fridge, at midnight",
    "{a} on a desert island",
    "{a} in the final of the chess championship",
    "{a} at the airport, with no passport",
    "{a} in a bubble bath",
    "{a} on the front page of the newspaper",
    "{a} in the middle of a driving test",
    "{a} behind the curtain, with the last cake",
    "{a} on stage, with no trousers",
    "{a} in a museum of lost socks",
)
TOGETHER = (
    "{a} and {b} on a first date",
    "{a} and {b} in a staring contest",
    "{a} and {b} on one pair of skis",
    "{a} and {b} in the same outfit",
    "{a} and {b} after the bakery robbery",
    "{a} and {b} in a tango competition",
    "{a} and {b} in a broken lift",
    "{a} and {b} under one small umbrella",
    "{a} and {b} on a tandem",
    "{a} and {b} in a pillow fight",
    "{a} and {b} at the karaoke",
    "{a} and {b} on honeymoon",
    "{a} and {b} in court",
    "{a} and {b} at a picnic, with no food",
    "{a} and {b} in a race for the last seat",
    "{a} and {b} in a family portrait",
    "{a} and {b} in a tent, in a storm",
    "{a} and {b} on a secret mission",
    "{a} and {b}: friends for life",
    "{a} and {b}: the musical",
    "{a} and {b} on a roller coaster",
    "{a} and {b} in a cookery show",
    "{a} and {b} on the wrong train",
    "{a} and {b} in a very small boat",
)
# A story's next line: {a} is new, and {b} is from the line before.
NEXT_LINES = (
    "Suddenly, at the door: {a} and {b}",
    "Meanwhile, in the cellar: {a} and {b}",
    "Next morning, on the roof: {a} and {b}",
    "Years later, in prison: {a} and {b}",
    "At midnight, in the getaway car: {a} and {b}",
    "Plot twist: {a} and {b} in the same family photo",
    "The only witnesses: {a} and {b}",
    "Breaking news: {a} and {b} on the moon",
    "Inside the cake, all this time: {a} and {b}",
    "The new owners of the hotel: {a} and {b}",
    "One phone call later: {a} and {b} at the police station",
    "Bottom of the sea, three weeks later: {a} and {b}",
)
PAIR = "{a} and {b}"
# An account of a picture. The host lets each of these words pass, whatever the prompt.
SHAPE = "{shape}, {colour}, {place}"
SHAPES = ("small shape", "medium shape", "big shape")
