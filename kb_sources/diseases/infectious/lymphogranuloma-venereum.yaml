# yaml-language-server: $schema=../../schema/disease.json
name: Lymphogranuloma venereum
synonyms:
  - LGV
  - LGV proctitis
  - Nicolas-Favre disease
  - climatic bubo
mondo: MONDO:0005834
icd10cm: [A55]
expected: 0.000003
ages: {"<15": 0.01, 15-44: 2, 45-64: 1, 65+: 0.1}
usual_ages: {from: 22, to: 55}
sexes: {male: 12, female: 1}
urgency: urgent
course: acute
broader: chlamydia-infection
risks:
  anal-intercourse: 40
  high-risk-sex: 20
  known-hiv: 50
  prior-sexually-transmitted-infection: 8
  sex-between-men: 50
  tropical-travel: 4
findings:
  anal-discharge: 0.48
  bloody-diarrhea: 0.12
  bubo: 0.35
  chills: 0.12
  chlamydia: 0.93
  colonic-ulcers: 0.25
  constipation: 0.23
  course-days: 0.3
  course-hours: 0.02
  course-months: 0.18
  course-weeks: 0.5
  crypt-abscesses: 0.14
  diarrhea: 0.15
  draining-sinus: 0.09
  fever: 0.32
  fluctuant-swelling: 0.14
  granulomatous-inflammation: 0.18
  groin-bulge: 0.28
  groin-pain: 0.32
  headache: 0.08
  hematochezia: 0.45
  high-crp: 0.48
  high-esr: 0.4
  inguinal-lymphadenopathy: 0.55
  joint-pain: 0.06
  leukocytosis: 0.28
  lgv-serovar: 0.85
  lower-abdominal-pain: 0.14
  malaise: 0.35
  mucus-in-stool: 0.3
  myalgia: 0.14
  necrotic-lymph-nodes: 0.14
  night-sweats: 0.1
  painful-defecation: 0.28
  painless-genital-ulcer: 0.22
  proctitis-on-endoscopy: 0.55
  rectal-mass: 0.09
  rectal-pain: 0.52
  rectal-ulcer: 0.25
  tender-lymphadenopathy: 0.48
  tenesmus: 0.38
  weight-loss: 0.13
