# yaml-language-server: $schema=../../schema/disease.json
name: Periodontitis
synonyms:
  - periodontal disease
  - gum disease
  - chronic periodontitis
  - pyorrhea
  - periodontal abscess
  - aggressive periodontitis
mondo: MONDO:0005076
icd10cm: [K05.3]
expected: 0.00022
ages: {"<15": 0.04, 15-44: 1, 45-64: 1.7, 65+: 1.1}
usual_ages: {from: 28, to: 78}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
risks:
  chewing-tobacco: 2.5
  family-similar-illness: 1.5
  known-diabetes: 2.3
  known-hiv: 2
  smoking: 2.7
findings:
  altered-taste: 0.07
  alveolar-bone-loss: 0.92
  anaerobes: 0.65
  bad-taste: 0.28
  broken-tooth: 0.1
  cervical-lymphadenopathy: 0.05
  course-days: 0.14
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.13
  crown-lucency: 0.18
  dental-calculus: 0.85
  dental-pain: 0.3
  dry-mouth: 0.1
  episodic-course: 0.15
  gingival-hyperplasia: 0.25
  gradual-onset: 0.7
  gum-bleeding: 0.78
  gum-pus: 0.25
  gum-recession: 0.68
  gum-swelling: 0.72
  halitosis: 0.58
  high-crp: 0.15
  high-hba1c: 0.18
  incidental-presentation: 0.2
  jaw-pain: 0.08
  loose-teeth: 0.52
  malocclusion: 0.22
  maxillary-toothache: 0.12
  mouth-pain: 0.22
  painful-chewing: 0.32
  periapical-lucency: 0.08
  periodontal-pockets: 0.92
  poor-dentition: 0.85
  progressive-course: 0.45
  root-resorption: 0.05
  throbbing-tooth-pain: 0.08
  tooth-cavity: 0.3
  tooth-percussion-tenderness: 0.15
  tooth-sensitivity: 0.35
