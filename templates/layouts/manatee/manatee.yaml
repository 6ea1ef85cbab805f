# The shape shows twice, so that a boat or a second manatee can lie across one corner.
extends: manatee/card
elements:
  second-badge: {use: manatee/badge, box: {right: 3.3, bottom: 3.3, width: 11.5, height: 11.5}, when: not low_ink}
