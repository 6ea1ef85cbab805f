# All the English that the checker knows. A game's own names come before any of it.
# An underscore joins the words of an idiom, and @name takes in a list from above.

units: "zero one two three four five six seven eight nine"
teens: "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
tens: "twenty thirty forty fifty sixty seventy eighty ninety"
ranks: "rank number value valued" # the fields that a bare number may stand for
cards: "card cards"
everything: "piece pieces component components item items"
per_player: "per_player for_each_player"
negations: "not without except excepting excluding"

# The grammar: each of these is named after a token's Role.
each: "each every per apiece ea by"
total: "total totals subtotal altogether together overall sum in_all"
noun: "@cards @everything"
kind: "kind kinds type types sort sorts design designs name names different distinct unique"
and: "and or plus as_well_as along_with & + , ; /"
holds: "has have having holds hold contains contain containing includes include including with comprises comprising
  consists consist consisting are is comes come uses ships supplied included provided appears appear occurs played_with
  made_up composed_of divided_into split_into namely i.e you_get you_need you_have you_find you_receive you_got"
filler: "the for its their this these all there also will should as follows following copy copies sets only just
  exactly identical playing game box pack set contents content materials material equipment inside list distribution
  breakdown overview details full complete standard whole from count quantity qty amount number_of how_many no_of # pcs
  times across illustrated printed large small big mini square wooden cardboard plastic double_sided poker_size
  poker_sized your_game your_box your_copy your_pack your_set in_addition additionally finally lastly"
# These change what a count means, so that one is never read past.
hedge: "@per_player @negations no non none never neither nor excludes bar besides apart aside minus less fewer more
  at_least at_most up_to over under about around roughly approximately approx nearly almost maybe if unless extra spare
  spares additional optional several some many few lots half twice double dozen pair pairs trio pile piles stack
  stacks packs max maximum minimum give_or_take isn't aren't doesn't don't ~ < > ≤ ≥ ± ≈ ≠"
to: "to through thru"
of: "of in"
a: "a an"
x: "x"
dash: "- …"
colon: ": = → |"
open: "("
close: ")"
stop: ". ! ? • ·"
grammar: "@each @total @cards @and @filler @holds @a @of to x"

# What else a line may be about.
scores: "point points pt pts vp score scores scoring worth"
players: "player players people person"
measures: "@scores @players @per_player age ages aged year years old minute minutes min mins hour hours second seconds
  time duration length hand hands size limit starting opening play round rounds turn turns step steps phase page pages
  chapter part section version edition revision copyright date mm cm inch inches deal dealt penalty example figure rule
  note tip price weight difficulty ways way up grid"
actions: "they them we whoever everyone anyone opponent opponents dealer when whenever until then can cannot may must
  deal deals dealt draw draws drawn play plays played take takes give gives gets put place pick choose chooses shuffle
  discard discards discarded remove removed reveal flip pass steal steals swap swaps use used win wins lose loses miss
  misses gain gains counts hand hands turn turns round effect ability text setup look pay spend lay add return show stop
  move trade buy sell bid collect keep"
play: "@scores @players @actions you your get action"
looks: "back backs front fronts face side sided showing shows depicting featuring picture pictured art which"
describes: "with showing depicting featuring that which used worth to including" # a description starts here

# What a box holds besides cards. cardgen can make the first three.
rulebook: "rulebook rules book booklet instructions instruction leaflet manual"
board: "board boards mat mats playmat gameboard"
box: "box tuckbox"
things: "@rulebook @board @box die dice pad pads pencil pencils pen pens bag timer pawn pawns meeple meeples cube cubes
  sheet sheets tray screens figures miniatures stands boards mats organiser organizer holder holders sleeves dividers
  insert rack racks token tokens marker markers coins chips reference summary aid aids blank promo standee standees
  pouch notepad scorepad"

# Headings: over a component list, over how to play, over what is never the deck's own list, and in a table of contents.
list_headings: "contents content components component materials material box inventory equipment distribution
  breakdown composition included includes contains inside pieces decklist you_get you_need"
play_headings: "@actions player players set_up setting preparation preparing start starting gameplay object objective
  goal aim winning end ending ready combos combinations"
examples: "example examples e.g q variant variants"
other_headings: "@scores @examples sample variation variations solo expansion expansions promo promos faq asked
  questions tips strategy credits changelog history"
chapters: "introduction overview components setup play gameplay scoring variants faq credits glossary"

# In a table: the headers over what is counted and over how many, and what an empty cell may hold.
name_headers: "@cards name names title type kind item component components number rank value # no"
first_headers: "@name_headers colour color suit"
count_headers: "count counts quantity qty amount copies how_many no no_of # x pcs number number_of frequency ( ) deck"
blanks: "- n/a na none nil"
