# yaml-language-server: $schema=../../schema/disease.json
name: Myofascial pain syndrome
synonyms: [trigger point pain, myofascial pain, regional myofascial syndrome]
mondo: MONDO:0006862
icd10cm: [M79.18]
expected: 0.00015
ages: {"<15": 0.1, 15-44: 1.2, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 22, to: 67}
sexes: {male: 1, female: 1.7}
urgency: routine
course: chronic
risks:
  prolonged-screen-use: 2
  psychosocial-stress: 3
  repetitive-strain: 3
findings:
  anxiety: 0.18
  arm-pain: 0.15
  arm-radiation: 0.08
  back-stiffness: 0.2
  burning-pain: 0.15
  buttock-pain: 0.12
  course-days: 0.15
  course-hours: 0.03
  course-months: 0.57
  course-weeks: 0.25
  episodic-course: 0.3
  fatigue: 0.2
  functional-impairment: 0.18
  gradual-onset: 0.5
  headache: 0.3
  insomnia: 0.2
  jaw-pain: 0.08
  local-tenderness: 0.65
  low-back-pain: 0.3
  muscle-cramps: 0.22
  muscle-tenderness: 0.9
  muscle-tension: 0.45
  myalgia: 0.9
  neck-muscle-tenderness: 0.65
  neck-pain: 0.55
  neck-stiffness: 0.2
  nsaid-response: 0.18
  occipital-headache: 0.15
  paraspinal-tenderness: 0.45
  paresthesia: 0.2
  pericranial-tenderness: 0.15
  reduced-joint-motion: 0.15
  reduced-neck-motion: 0.3
  relief-with-rest: 0.25
  shoulder-pain: 0.45
  tender-points: 0.25
  upper-back-pain: 0.45
  worse-late-in-day: 0.22
  worse-with-stress: 0.45
  worse-with-use: 0.55
