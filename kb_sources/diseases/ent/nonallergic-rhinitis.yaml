# yaml-language-server: $schema=../../schema/disease.json
name: Nonallergic rhinitis
synonyms: [vasomotor rhinitis, rhinitis medicamentosa]
icd10cm: [J31.0, J30.0]
expected: 0.0003
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.3, 65+: 1.3}
usual_ages: {from: 18, to: 77}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
broader: rhinitis
risks:
  decongestant-use: 6
findings:
  altered-taste: 0.06
  anosmia: 0.12
  antihistamine-failure: 0.3
  chronic-nasal-obstruction: 0.45
  clear-rhinorrhea: 0.72
  cough: 0.22
  course-days: 0.04
  course-months: 0.82
  course-weeks: 0.14
  dry-cough: 0.14
  dry-mouth: 0.1
  ear-fullness: 0.12
  ear-popping: 0.08
  episodic-course: 0.35
  epistaxis: 0.05
  fatigue: 0.12
  fragmented-sleep: 0.15
  gradual-onset: 0.3
  halitosis: 0.06
  headache: 0.22
  hyponasal-voice: 0.1
  itchy-nose: 0.12
  lacrimation: 0.08
  mouth-breathing: 0.22
  nasal-congestion: 0.85
  nasal-crusting: 0.07
  postnasal-drip: 0.6
  rhinorrhea: 0.78
  septal-deviation: 0.14
  sinus-pain: 0.22
  sneezing: 0.35
  snoring: 0.12
  sore-throat: 0.1
  swollen-nasal-mucosa: 0.6
  symptoms-after-spicy-food: 0.14
  symptoms-worse-lying-down: 0.14
  throat-clearing: 0.35
  unilateral-nasal-obstruction: 0.1
  worse-in-morning: 0.2
  worse-with-cold: 0.35
  worse-with-stress: 0.1
