# yaml-language-server: $schema=../../schema/disease.json
name: Brachial plexus injury
synonyms:
  - Erb palsy
  - brachial plexus avulsion
  - obstetric brachial plexus palsy
  - traumatic brachial plexopathy
icd10cm: [S14.3, P14.0]
expected: 0.00002
ages: {"<15": 1, 15-44: 1.6, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 0, to: 60}
sexes: {male: 3, female: 1}
urgency: urgent
course: acute
risks:
  fall-onto-shoulder: 20
  high-energy-trauma: 12
  instrumental-delivery: 10
  road-accident: 15
  sports-injury: 5
findings:
  areflexia: 0.35
  arm-pain: 0.55
  arm-radiation: 0.18
  arm-weakness: 0.93
  asymmetric-weakness: 0.6
  burning-pain: 0.4
  clavicle-fracture-seen: 0.12
  claw-hand: 0.12
  course-days: 0.2
  course-hours: 0.45
  course-months: 0.15
  course-weeks: 0.2
  dermatomal-numbness: 0.35
  elevated-hemidiaphragm: 0.05
  emg-denervation: 0.7
  hand-clumsiness: 0.3
  hand-numbness: 0.55
  horner-syndrome: 0.1
  hyporeflexia: 0.6
  hypotonia: 0.3
  limb-disuse: 0.35
  muscle-atrophy: 0.3
  muscle-weakness: 0.94
  neck-pain: 0.22
  onset-at-birth: 0.15
  paresthesia: 0.65
  poor-moro: 0.1
  recent-trauma: 0.75
  scapular-winging: 0.07
  sensory-loss: 0.65
  shoulder-girdle-wasting: 0.2
  shoulder-pain: 0.45
  sudden-onset: 0.6
  unable-to-raise-arm: 0.65
  wrist-drop: 0.2
