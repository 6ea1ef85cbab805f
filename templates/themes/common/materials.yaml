# The colours of pieces that have no type, by a word of their name. Money of no metal goes by its value, and shows no icon beside that.
materials:
  - {words: gold golden doubloon star, values: 10 100 1000, color: "#e9b62f"}
  - {words: sun fire flame, color: "#ee862b"}
  - {words: silver platinum, values: 5 50 500, color: "#b4bdc9"}
  - {words: copper bronze penny, values: 1, color: "#b9642c"}
  - {words: iron steel stone ore, color: "#627389"}
  - {words: wood timber log, color: "#7c4d27"}
  - {words: ruby heart life health wound damage, values: 3 25, color: "#c4182f"}
  - {words: emerald jade, values: 20 200, color: "#1c8346"}
  - {words: sapphire water mana, values: 2, color: "#1a62b8"}
money: gold silver copper bronze platinum doubloon penny coin money cash credit dollar euro pound point vp chip token
