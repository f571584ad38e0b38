# yaml-language-server: $schema=../../schema/disease.json
name: Mycoplasma pneumonia
synonyms:
  - walking pneumonia
  - Mycoplasma pneumoniae infection
  - primary atypical pneumonia
  - mycoplasmal pneumonia
mondo: MONDO:0005867
icd10cm: [J15.7]
expected: 0.0004
ages: {"<15": 2.5, 15-44: 1.3, 45-64: 0.45, 65+: 0.25}
usual_ages: {from: 4, to: 52}
urgency: urgent
course: acute
broader: community-acquired-pneumonia
causes:
  cold-agglutinin-disease: 0.02
  erythema-multiforme: 0.03
risks:
  beta-lactam-use: 4
  crowded-living: 5
  daycare-contact: 2
  military-service: 3
  sick-contact: 4
findings:
  abdominal-pain: 0.08
  anemia: 0.1
  anorexia: 0.3
  antibiotic-failure: 0.32
  atelectasis: 0.14
  bilateral-infiltrates: 0.32
  bronchial-wall-thickening: 0.5
  centrilobular-nodules: 0.4
  cervical-lymphadenopathy: 0.14
  chest-pain: 0.2
  chest-tightness: 0.2
  chills: 0.32
  cold-induced-hemolysis: 0.45
  cough: 0.95
  course-days: 0.74
  course-hours: 0.06
  course-months: 0.01
  course-weeks: 0.19
  crackles: 0.55
  decreased-breath-sounds: 0.22
  diarrhea: 0.11
  dry-cough: 0.68
  dyspnea: 0.32
  ear-pain: 0.1
  exertional-dyspnea: 0.15
  fatigue: 0.58
  fever: 0.85
  focal-crackles: 0.35
  generalized-weakness: 0.26
  gradual-onset: 0.6
  ground-glass-opacities: 0.48
  headache: 0.48
  high-crp: 0.8
  high-esr: 0.68
  high-fever: 0.28
  high-ldh: 0.35
  high-transaminases: 0.18
  hoarseness: 0.1
  hypoxemia: 0.18
  interstitial-opacities: 0.48
  joint-pain: 0.08
  leukocytosis: 0.24
  lobar-consolidation: 0.42
  low-grade-fever: 0.4
  maculopapular-rash: 0.1
  malaise: 0.65
  myalgia: 0.35
  mycoplasma-test: 0.9
  nasal-congestion: 0.2
  nausea: 0.15
  nocturnal-cough: 0.22
  oral-erosions: 0.04
  paroxysmal-cough: 0.25
  pharyngeal-erythema: 0.35
  pleural-effusion: 0.14
  positive-coombs: 0.1
  post-tussive-vomiting: 0.05
  productive-cough: 0.32
  progressive-course: 0.3
  prolonged-fever: 0.25
  pulmonary-infiltrate: 0.92
  red-eye: 0.04
  rhinorrhea: 0.25
  rhonchi: 0.25
  sore-throat: 0.42
  sputum-without-organisms: 0.4
  substernal-chest-pain: 0.08
  sweating: 0.17
  tachycardia: 0.35
  tachypnea: 0.28
  target-lesions: 0.04
  tree-in-bud: 0.4
  vomiting: 0.15
  wheezing: 0.22
