# yaml-language-server: $schema=../../schema/disease.json
name: Impacted tooth
synonyms:
  - impacted wisdom tooth
  - impacted third molar
  - impacted canine
  - tooth impaction
  - embedded tooth
icd10cm: [K01]
expected: 0.00011
ages: {"<15": 0.4, 15-44: 2.4, 45-64: 0.25, 65+: 0.06}
usual_ages: {from: 12, to: 45}
urgency: routine
course: chronic
causes:
  dental-caries: 0.15
  dentigerous-cyst: 0.02
  pericoronitis: 0.25
findings:
  alveolar-bone-loss: 0.12
  bad-taste: 0.1
  course-days: 0.3
  course-hours: 0.06
  course-months: 0.38
  course-weeks: 0.26
  crown-lucency: 0.12
  dental-pain: 0.62
  ear-pain: 0.12
  episodic-course: 0.25
  facial-pain: 0.12
  facial-swelling: 0.08
  gradual-onset: 0.35
  gum-bleeding: 0.12
  gum-pus: 0.06
  gum-swelling: 0.35
  halitosis: 0.14
  headache: 0.15
  incidental-presentation: 0.25
  inflamed-operculum: 0.22
  insomnia: 0.08
  jaw-pain: 0.42
  jaw-swelling: 0.14
  malocclusion: 0.35
  maxillary-toothache: 0.15
  mouth-pain: 0.2
  neck-pain: 0.05
  painful-chewing: 0.3
  pericoronal-lucency: 0.1
  periodontal-pockets: 0.2
  retained-baby-teeth: 0.2
  root-resorption: 0.1
  sore-throat: 0.05
  temporal-headache: 0.07
  tender-lymphadenopathy: 0.07
  tooth-cavity: 0.15
  tooth-percussion-tenderness: 0.1
  tooth-sensitivity: 0.07
  trismus: 0.11
  unerupted-tooth: 0.95
  wisdom-tooth-pain: 0.55
