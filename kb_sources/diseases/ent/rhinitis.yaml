# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Rhinitis
synonyms: [chronic rhinitis, nasal inflammation]
mondo: MONDO:0003014
icd10cm: [J31.0]
expected: 0.0000084
ages: {"<15": 1.1, 15-44: 1.1, 45-64: 0.96, 65+: 0.8}
usual_ages: {from: 5, to: 60}
urgency: routine
course: relapsing
risks:
  allergen-exposure: 3.5
  anticholinergic-use: 1.8
  cat-contact: 1.4
  decongestant-use: 2.3
  family-atopy: 1.8
  known-asthma: 1.8
  known-atopy: 2.6
  known-eczema: 1.8
  leukotriene-antagonist-use: 2.4
  mold-exposure: 1.6
findings:
  allergen-specific-ige: 0.49
  allergic-shiners: 0.17
  anosmia: 0.14
  antihistamine-failure: 0.14
  better-away-from-home: 0.065
  bilateral-red-eyes: 0.15
  chronic-nasal-obstruction: 0.38
  clear-rhinorrhea: 0.77
  conjunctival-papillae: 0.065
  cough: 0.33
  course-days: 0.15
  course-months: 0.6
  course-weeks: 0.22
  dry-cough: 0.14
  ear-fullness: 0.15
  ear-popping: 0.1
  eosinophilia: 0.11
  episodic-course: 0.42
  eye-irritation: 0.11
  fatigue: 0.21
  fragmented-sleep: 0.069
  headache: 0.21
  high-ige: 0.27
  hyponasal-voice: 0.046
  insomnia: 0.11
  itchy-ear: 0.076
  itchy-eyes: 0.31
  itchy-nose: 0.43
  lacrimation: 0.3
  mouth-breathing: 0.22
  nasal-congestion: 0.85
  periorbital-edema: 0.065
  pharyngeal-erythema: 0.054
  poor-concentration: 0.054
  postnasal-drip: 0.57
  rhinorrhea: 0.82
  seasonal-pattern: 0.3
  sinus-pain: 0.2
  sneezing: 0.62
  snoring: 0.15
  sore-throat: 0.14
  swollen-nasal-mucosa: 0.7
  throat-clearing: 0.31
  triggered-airway-symptoms: 0.097
  unrefreshing-sleep: 0.081
  watery-eye-discharge: 0.14
  wheezing: 0.054
  worse-in-morning: 0.14
  worse-with-cold: 0.16
