# yaml-language-server: $schema=../../schema/disease.json
name: Chiari malformation
synonyms:
  - Chiari I malformation
  - Arnold-Chiari malformation
  - Chiari type 1
  - cerebellar tonsillar herniation syndrome
mondo: MONDO:0000115
icd10cm: [Q07.0, G93.5]
expected: 0.00003
ages: {"<15": 1.2, 15-44: 2, 45-64: 0.7, 65+: 0.15}
usual_ages: {from: 5, to: 56}
sexes: {male: 1, female: 2.5}
urgency: routine
course: chronic
causes:
  obstructive-hydrocephalus: 0.06
  syringomyelia: 0.35
risks:
  known-connective-tissue-disorder: 8
findings:
  abnormal-sleep-study: 0.17
  arm-pain: 0.18
  arm-weakness: 0.22
  ataxia: 0.22
  babinski-sign: 0.12
  back-pain: 0.18
  blurred-vision: 0.2
  central-nystagmus: 0.12
  cough-headache: 0.58
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.8
  course-weeks: 0.13
  csf-flow-obstruction: 0.08
  diplopia: 0.1
  dissociated-sensory-loss: 0.12
  distal-paresthesia: 0.38
  dizziness: 0.4
  drop-attacks: 0.04
  dysarthria: 0.06
  dysphagia: 0.18
  exertional-headache: 0.15
  facial-numbness: 0.08
  fatigue: 0.28
  gait-disturbance: 0.28
  hand-clumsiness: 0.14
  hand-numbness: 0.22
  headache: 0.82
  hearing-loss: 0.07
  hoarseness: 0.07
  hyperreflexia: 0.22
  incidental-presentation: 0.12
  insomnia: 0.17
  lower-cranial-nerve-signs: 0.08
  memory-loss: 0.14
  muscle-atrophy: 0.08
  nausea: 0.18
  neck-pain: 0.52
  nystagmus: 0.18
  occipital-headache: 0.62
  oscillopsia: 0.06
  photophobia: 0.12
  poor-concentration: 0.2
  recurrent-headache: 0.5
  scoliosis: 0.14
  severe-headache: 0.25
  shoulder-pain: 0.15
  snoring: 0.14
  spasticity: 0.1
  syncope: 0.07
  syrinx: 0.38
  tinnitus: 0.18
  tonsillar-descent: 0.95
  ventriculomegaly: 0.08
  vertigo: 0.15
  vomiting: 0.09
  witnessed-apnea: 0.08
