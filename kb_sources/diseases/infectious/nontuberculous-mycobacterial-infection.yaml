# yaml-language-server: $schema=../../schema/disease.json
name: Nontuberculous mycobacterial infection
synonyms:
  - NTM infection
  - Mycobacterium avium complex infection
  - atypical mycobacterial infection
  - MAC lung disease
  - Mycobacterium abscessus infection
  - Mycobacterium marinum infection
  - Lady Windermere syndrome
icd10cm: [A31]
expected: 0.00004
ages: {"<15": 0.25, 15-44: 0.4, 45-64: 1.2, 65+: 2.6}
usual_ages: {from: 24, to: 84}
sexes: {male: 0.75, female: 1}
urgency: routine
course: chronic
risks:
  aerosolized-water-exposure: 3
  corticosteroid-use: 3
  known-bronchiectasis: 35
  known-copd: 3.5
  known-cystic-fibrosis: 15
  known-hiv: 12
  known-immunocompromise: 4
  prior-tuberculosis: 9
  tnf-inhibitor-use: 5
findings:
  abdominal-lymphadenopathy: 0.06
  abdominal-pain: 0.07
  abscess-on-imaging: 0.1
  acid-fast-bacilli: 0.7
  anemia: 0.3
  anorexia: 0.22
  antibiotic-failure: 0.4
  bronchial-dilation: 0.52
  caseating-granulomas: 0.18
  centrilobular-nodules: 0.28
  cervical-lymphadenopathy: 0.09
  chest-pain: 0.12
  chronic-cough: 0.58
  cough: 0.68
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.72
  course-weeks: 0.23
  crackles: 0.25
  diarrhea: 0.06
  draining-sinus: 0.07
  dyspnea: 0.38
  fatigue: 0.55
  fever: 0.35
  generalized-weakness: 0.25
  granulomatous-inflammation: 0.48
  hemoptysis: 0.18
  high-alkaline-phosphatase: 0.1
  high-crp: 0.5
  high-esr: 0.5
  low-cd4-count: 0.11
  lung-cavity: 0.26
  lymphadenopathy: 0.18
  malaise: 0.3
  multiple-lung-nodules: 0.45
  necrotizing-granulomas: 0.3
  night-sweats: 0.25
  nontuberculous-mycobacteria: 0.95
  poor-wound-healing: 0.1
  positive-blood-culture: 0.07
  productive-cough: 0.52
  skin-erythema: 0.14
  skin-nodule: 0.16
  skin-ulcer: 0.08
  splenomegaly: 0.06
  sporotrichoid-nodules: 0.06
  suppurative-granulomas: 0.12
  tenosynovitis: 0.05
  thin-habitus: 0.28
  tree-in-bud: 0.42
  underweight: 0.22
  upper-lobe-opacity: 0.25
  weight-loss: 0.42
  wound-pus: 0.08
