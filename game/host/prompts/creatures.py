"""Whose head to draw. All are fit for children."""

from game.protocol.languages import built_in

_CREATURES = """
A sleepy dragon, A disco vampire, A nervous robot, A royal frog, A pirate cat, A grumpy unicorn, A baby yeti,
A three-eyed alien, A polite werewolf, A sneezing elephant, A proud peacock, A shy ghost, A rock-star lion,
A wise old owl, A giggling witch, A toothless shark, A sunburnt snowman, A hungry zombie, A dizzy giraffe,
A bearded mermaid, A furious duck, A lovesick monster, A detective dog, A cowboy octopus, A ballerina hippo,
A yawning tiger, A wizard rabbit, A startled sheep, A viking pig, A smug fox, A weeping clown, A tiny giant,
A very old fairy, A punk parrot, A chef crocodile, A bored mummy, A singing whale, A muddy princess,
A space monkey, A ninja tortoise, A forgetful genie, A fancy skeleton, A two-headed snake, A worried scarecrow,
A knight with a cold, A bear in curlers, A cow in sunglasses, A goat with a crown, A mouse with huge ears,
A horse with braces, A panda in a party hat, A walrus with a monocle, A bee with a beard, A fish in a helmet,
A bat in a nightcap, A camel chewing gum, A moose full of birds, A koala in headphones, A penguin in a wig,
A gorilla with lipstick, A chicken in disguise, A snail with eyelashes, A spider in glasses, A crab in a top hat,
A llama with a quiff, A dinosaur with a dummy, A wolf dressed as a granny, A sloth in a hurry, A zebra with spots,
A rhino with a flower, A flamingo in a scarf, A hedgehog with a haircut, A squirrel with full cheeks,
A pumpkin king, A cactus sheriff, A teapot duchess, A broccoli bodybuilder, A mushroom wizard, A pineapple pirate,
A cloud with a temper, A grinning moon, A melting candle, An ice cream in a panic, A television with teeth,
A cheerful volcano, A sunflower with freckles, An alarm clock asleep, A potato superhero, A cupcake queen,
A winking light bulb, A swamp troll, A one-eyed sea monster, A garden gnome, An astronaut hamster,
An elf with earmuffs, An angry strawberry
"""

CREATURES = tuple(built_in(creature.strip()) for creature in _CREATURES.split(","))
