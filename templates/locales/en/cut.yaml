# The measures that come with outlines for a cutting machine.
heading: "{game}: outlines for a cutting machine, in millimetres."
options: They match the fronts that cardgen builds with {options}.
registration: "Set the cutter's registration marks to: {settings}."
check: Some programs move or scale what they import. Check each against these measures.
place: "{file}: page {page}; outlines {width} x {height} mm, {left} from its left and {top} from its top"
