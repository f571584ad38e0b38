# yaml-language-server: $schema=../../schema/disease.json
name: Allergic rhinitis
synonyms:
  - hay fever
  - seasonal allergies
  - nasal allergies
  - perennial allergic rhinitis
  - pollinosis
  - allergic rhinoconjunctivitis
mondo: MONDO:0011786
icd10cm: [J30.1, J30.2, J30.8, J30.9]
expected: 0.0009
ages: {"<15": 1.7, 15-44: 1.2, 45-64: 0.7, 65+: 0.4}
usual_ages: {from: 5, to: 60}
urgency: routine
course: relapsing
broader: rhinitis
causes:
  allergic-conjunctivitis: 0.45
  chronic-sinusitis: 0.06
  otitis-media-with-effusion: 0.04
risks:
  allergen-exposure: 10
  anticholinergic-use: 3
  cat-contact: 1.8
  decongestant-use: 2.5
  family-atopy: 3
  known-asthma: 3
  known-atopy: 6
  known-eczema: 3
  leukotriene-antagonist-use: 5
  mold-exposure: 2.5
findings:
  allergen-specific-ige: 0.9
  allergic-shiners: 0.32
  altered-taste: 0.07
  anosmia: 0.16
  better-away-from-home: 0.12
  bilateral-red-eyes: 0.28
  chronic-nasal-obstruction: 0.32
  clear-rhinorrhea: 0.82
  conjunctival-papillae: 0.12
  cough: {rate: 0.42, source: NHAMCS 2016-2021 without 2019, n: 80}  # written as 0.35
  course-days: 0.25
  course-hours: 0.05
  course-months: 0.42
  course-weeks: 0.28
  dry-cough: 0.25
  ear-fullness: 0.18
  ear-popping: 0.12
  eosinophilia: 0.2
  episodic-course: 0.48
  epistaxis: 0.06
  eye-irritation: 0.2
  fatigue: 0.28
  headache: 0.2
  high-ige: 0.5
  insomnia: 0.2
  itchy-ear: 0.14
  itchy-eyes: 0.58
  itchy-nose: 0.7
  lacrimation: 0.48
  mouth-breathing: 0.22
  nasal-congestion: 0.85
  nasal-polyps: 0.04
  periorbital-edema: 0.12
  pharyngeal-erythema: 0.1
  poor-concentration: 0.1
  postnasal-drip: 0.55
  pruritus: 0.15
  rhinorrhea: 0.88
  seasonal-pattern: 0.55
  septal-deviation: 0.1
  sinus-pain: 0.18
  sneezing: 0.85
  snoring: 0.18
  sore-throat: 0.18
  swollen-nasal-mucosa: 0.78
  throat-clearing: 0.28
  triggered-airway-symptoms: 0.18
  unilateral-nasal-obstruction: 0.08
  unrefreshing-sleep: 0.15
  watery-eye-discharge: 0.25
  wheezing: 0.1
  worse-in-morning: 0.25
  eye-pain: {rate: 0.0844, source: NHAMCS 2016-2021 without 2019, n: 80}  # added by counting
