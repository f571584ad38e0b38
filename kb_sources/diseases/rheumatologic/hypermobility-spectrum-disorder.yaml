# yaml-language-server: $schema=../../schema/disease.json
name: Hypermobility spectrum disorder
synonyms: [joint hypermobility syndrome, hypermobility syndrome, benign joint hypermobility]
mondo: MONDO:1040027
icd10cm: [M35.7]
expected: 0.00002
ages: {"<15": 1.2, 15-44: 1.8, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 7, to: 48}
sexes: {male: 1, female: 5}
urgency: routine
course: chronic
risks:
  family-similar-illness: 4
  prior-joint-injury: 4
findings:
  abdominal-pain: 0.2
  ankle-pain: 0.3
  anxiety: 0.28
  back-pain: 0.45
  bloating: 0.18
  bruising: 0.25
  constipation: 0.18
  course-months: 0.94
  course-weeks: 0.05
  dizziness: 0.25
  episodic-course: 0.3
  fatigue: 0.58
  flat-feet: 0.38
  functional-impairment: 0.2
  hand-joint-pain: 0.28
  headache: 0.28
  hip-pain: 0.3
  hyperextensible-skin: 0.2
  joint-crepitus: 0.55
  joint-hypermobility: 0.95
  joint-instability: 0.52
  joint-pain: 0.92
  joint-swelling: 0.08
  knee-giving-way: 0.22
  knee-pain: 0.52
  mechanical-joint-pain: 0.58
  myalgia: 0.35
  neck-pain: 0.3
  orthostatic-intolerance: 0.25
  palpitations: 0.15
  polyarthralgia: 0.82
  poor-concentration: 0.15
  scoliosis: 0.12
  shoulder-pain: 0.4
  stretch-marks: 0.14
  symptoms-since-childhood: 0.58
  unrefreshing-sleep: 0.25
  widespread-pain: 0.3
  worse-late-in-day: 0.3
  worse-with-use: 0.55
  wrist-pain: 0.25
