# yaml-language-server: $schema=../../schema/disease.json
name: Actinomycosis
synonyms:
  - Actinomyces infection
  - cervicofacial actinomycosis
  - pelvic actinomycosis
  - thoracic actinomycosis
  - lumpy jaw
mondo: MONDO:0005631
icd10cm: [A42]
expected: 0.000006
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.4, 65+: 1}
usual_ages: {from: 21, to: 76}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
risks:
  heavy-alcohol-use: 2.5
  intrauterine-device: 10
  known-diabetes: 2
  poor-dentition: 6
  prior-abdominal-surgery: 1.5
  recent-dental-procedure: 8
findings:
  abdominal-mass: 0.17
  abdominal-pain: 0.28
  abscess-on-imaging: 0.45
  actinomyces: 0.85
  adnexal-mass: 0.1
  anaerobes: 0.25
  anemia: 0.4
  anorexia: 0.2
  antibiotic-failure: 0.25
  bone-destruction: 0.12
  bowel-wall-thickening: 0.1
  branching-filaments: 0.65
  chest-pain: 0.12
  chronic-inflammatory-infiltrate: 0.55
  cough: 0.2
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.63
  course-weeks: 0.3
  deep-soft-tissue-mass: 0.06
  draining-sinus: 0.28
  dyspnea: 0.1
  facial-swelling: 0.2
  fatigue: 0.35
  fdg-avid-lesion: 0.15
  fever: 0.4
  fluctuant-swelling: 0.12
  gram-positive-rods: 0.35
  hemoptysis: 0.1
  high-crp: 0.7
  high-esr: 0.65
  hydronephrosis: 0.05
  infiltrative-mass: 0.35
  intra-abdominal-collection: 0.1
  jaw-pain: 0.15
  jaw-swelling: 0.3
  leukocytosis: 0.55
  lobar-consolidation: 0.12
  lung-mass: 0.14
  malaise: 0.25
  mycetoma-grains: 0.25
  neck-mass: 0.2
  night-sweats: 0.15
  painful-mass: 0.3
  pelvic-pain: 0.1
  pleural-effusion: 0.06
  skin-erythema: 0.15
  skin-induration: 0.25
  slow-growing-mass: 0.3
  suppurative-granulomas: 0.2
  trismus: 0.1
  vaginal-discharge: 0.06
  weight-loss: 0.4
  wound-pus: 0.2
