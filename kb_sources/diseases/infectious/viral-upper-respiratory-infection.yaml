# yaml-language-server: $schema=../../schema/disease.json
name: Viral upper respiratory infection
synonyms: [acute nasopharyngitis, common cold, coryza, head cold, upper respiratory infection, upper respiratory tract infection, URI, URTI, viral rhinitis]
mondo: MONDO:0005709
icd10cm: [J00, J06]
icd9cm: ["460", "465"]
expected: 0.025
ages: {"<15": 3.2, 15-44: 1, 45-64: 0.5, 65+: 0.35}
usual_ages: {from: 0.5, to: 68}
urgency: routine
course: acute
causes:
  acute-bronchitis: 0.05
  acute-laryngitis: 0.04
  acute-otitis-media: 0.05
  acute-sinusitis: 0.02
  eustachian-tube-dysfunction: 0.06
risks:
  crowded-living: 1.6
  daycare-contact: 5
  sick-contact: 10
findings:
  altered-taste: 0.1
  anorexia: 0.18
  anosmia: 0.1
  cervical-lymphadenopathy: 0.17
  chills: 0.17
  clear-rhinorrhea: 0.42
  cough: 0.66
  course-days: 0.68
  course-hours: 0.27
  course-weeks: 0.05
  cracked-red-lips: 0.03
  decongestant-use: 0.17
  decreased-activity: 0.08
  diarrhea: 0.04
  dry-cough: 0.42
  ear-fullness: 0.17
  ear-pain: {rate: 0.0532, source: NHAMCS 2016-2021 without 2019, n: 1638}  # written as 0.03
  ear-popping: 0.08
  enlarged-tonsils: 0.08
  epistaxis: 0.02
  fatigue: 0.42
  fever: {rate: 0.384, source: NHAMCS 2016-2021 without 2019, n: 1638}  # written as 0.28
  flu-like-illness: 0.03
  fragmented-sleep: 0.14
  frontal-headache: 0.14
  fussiness: 0.1
  generalized-weakness: 0.08
  gradual-onset: 0.17
  headache: 0.42
  hoarseness: 0.17
  hyponasal-voice: 0.1
  irritability: 0.1
  itchy-nose: 0.05
  lacrimation: 0.17
  low-grade-fever: 0.17
  malaise: 0.42
  mouth-breathing: 0.08
  mucoid-sputum: 0.17
  myalgia: 0.17
  nasal-congestion: 0.8
  nocturnal-cough: 0.18
  odynophagia: 0.17
  other-respiratory-virus: 0.5
  otitis-media: 0.03
  pharyngeal-erythema: 0.42
  poor-feeding: 0.07
  postnasal-drip: 0.17
  productive-cough: 0.17
  purulent-nasal-discharge: 0.17
  recent-respiratory-infection: 0.17
  red-eye: 0.03
  rhinorrhea: 0.82
  rsv-test: 0.05
  sinus-pain: 0.17
  sinus-tenderness: 0.03
  sneezing: 0.58
  sore-throat: 0.66
  swollen-nasal-mucosa: 0.42
  symptoms-worse-lying-down: 0.1
  tender-lymphadenopathy: 0.06
  throat-clearing: 0.1
  vomiting: {rate: 0.101, source: NHAMCS 2016-2021 without 2019, n: 1638}  # written as 0.04
  watery-eye-discharge: 0.1
  wheezing: 0.03
