# The colours and signs of cells and tiles that say nothing of theirs, by the last word of their name or type.
# A `scene` is the landscape in art/ that a tile shows.
- {words: sea ocean water lake river bay lagoon shallows, color: "#2f8fd6", icon: mdi/waves, scene: sea}
- {words: forest wood woods jungle grove, color: "#1f7a45", icon: mdi/forest, scene: forest}
- {words: grass meadow plain pasture grassland, color: "#86bf45", icon: mdi/grass, scene: meadow}
- {words: field farm wheat, color: "#eebb33", icon: mdi/barley, scene: field}
- {words: desert sand dune, color: "#e0b877", icon: mdi/cactus, scene: desert}
- {words: beach shore coast island, color: "#eed08a", icon: mdi/palm-tree, scene: beach}
- {words: hill clay, color: "#c0703c", icon: mdi/image-filter-hdr, scene: hill}
- {words: mountain rock peak cliff, color: "#77808f", icon: mdi/terrain, scene: mountain}
- {words: swamp marsh bog, color: "#5c7350", icon: mdi/sprout, scene: swamp}
- {words: snow ice glacier tundra, color: "#a9dcec", icon: mdi/snowflake, scene: snow}
- {words: lava volcano, color: "#d9452b", icon: mdi/volcano, scene: volcano}
- {words: town city village, color: "#b5566f", icon: mdi/home-group, scene: town}
- {words: start go, color: "#1c8346", icon: mdi/flag}
- {words: finish goal end, color: "#c4182f", icon: mdi/flag-checkered}
- {words: deck draw, icon: game/deck}
- {words: discard, icon: game/discard-card}
