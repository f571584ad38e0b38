# yaml-language-server: $schema=../../schema/disease.json
name: Tuberculous lymphadenitis
synonyms:
  - scrofula
  - lymph node tuberculosis
  - TB lymphadenitis
  - cervical tuberculous lymphadenopathy
mondo: MONDO:0005831
icd10cm: [A18.2, A15.4]
expected: 0.00002
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 9, to: 68}
sexes: {male: 0.7, female: 1}
urgency: urgent
course: chronic
risks:
  asian-ancestry: 3
  immigrant: 16
  known-hiv: 12
  prior-tuberculosis: 12
  south-asia-stay: 18
  southeast-asia-stay: 6
  tuberculosis-contact: 18
findings:
  abdominal-lymphadenopathy: 0.1
  abscess-on-imaging: 0.2
  acid-fast-bacilli: 0.58
  anemia: 0.32
  anorexia: 0.25
  antibiotic-failure: 0.35
  axillary-lymphadenopathy: 0.15
  caseating-granulomas: 0.82
  cervical-lymphadenopathy: 0.78
  chronic-inflammatory-infiltrate: 0.12
  cough: 0.17
  course-days: 0.05
  course-months: 0.55
  course-weeks: 0.4
  draining-sinus: 0.12
  dysphagia: 0.04
  fatigue: 0.32
  fdg-avid-lesion: 0.15
  fever: 0.4
  fluctuant-swelling: 0.17
  generalized-lymphadenopathy: 0.08
  granulomatous-inflammation: 0.9
  high-crp: 0.48
  high-esr: 0.65
  hilar-lymphadenopathy: 0.25
  hiv-test: 0.12
  inguinal-lymphadenopathy: 0.06
  lateral-neck-mass: 0.48
  low-grade-fever: 0.28
  lymphadenopathy: 0.95
  malaise: 0.25
  matted-lymph-nodes: 0.48
  multinucleated-giant-cells: 0.45
  neck-mass: 0.72
  necrotic-lymph-nodes: 0.58
  night-sweats: 0.3
  painless-lymphadenopathy: 0.65
  parotid-mass: 0.03
  positive-tuberculin-test: 0.88
  posterior-cervical-lymphadenopathy: 0.38
  prolonged-fever: 0.2
  skin-erythema: 0.12
  slow-growing-mass: 0.48
  supraclavicular-lymphadenopathy: 0.28
  tender-lymphadenopathy: 0.18
  upper-lobe-opacity: 0.13
  weight-loss: 0.38
  wound-pus: 0.08
