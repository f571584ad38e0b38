onset-hours-after-meal:
  name: Onset within hours of one meal
  kind: history
  background: 0.004
  wordings:
    - "{began|started|onset} hours after {picnic|buffet|banquet|potluck|barbecue}"
    - "{began|started|onset} {minutes|hours} after eating {fish|tuna|mushrooms|salad|rice}"

shared-meal-illness:
  name: Others ill after the same meal
  is_a: [sick-contact, suspect-food]
  kind: history
  background: 0.001
  wordings:
    - "ate same {food|meal|dish|fish} {ill|sick|symptoms|vomiting}"
    - "shared meal {ill|sick|symptoms}"
    - "other diners {ill|sick}"

reef-fish-meal:
  name: Recent meal of reef fish
  kind: history
  background: 0.0003
  wordings:
    - "{ate|eating|eaten} {barracuda|grouper|snapper|amberjack|moray|reef fish}"

hot-cold-reversal:
  name: Cold things feel hot
  kind: symptom
  background: 0.0001
  wordings:
    - "{temperature|hot cold} reversal"
    - cold allodynia
    - paradoxical temperature sensation

anticholinergic-response:
  name: Spasm relieved by an anticholinergic
  kind: sign
  background: 0.0001
  wordings:
    - "{resolved|relieved|improved} {benztropine|biperiden|procyclidine}"
    - "{dystonia|spasm} resolved diphenhydramine"

flumazenil-response:
  name: Response to flumazenil
  kind: sign
  background: 0.0001
  wordings:
    - "{woke|awoke|improved|responded|reversed} flumazenil"
