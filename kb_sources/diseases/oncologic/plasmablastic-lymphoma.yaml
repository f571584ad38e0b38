# yaml-language-server: $schema=../../schema/disease.json
name: Plasmablastic lymphoma
synonyms: [PBL, HIV-associated plasmablastic lymphoma, oral plasmablastic lymphoma]
mondo: MONDO:0017347
icd10cm: [C83.3]
expected: 0.000001
ages: {"<15": 0.05, 15-44: 1.2, 45-64: 1.4, 65+: 1.2}
usual_ages: {from: 28, to: 80}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
broader: diffuse-large-b-cell-lymphoma
risks:
  known-hiv: 60
  prior-transplant: 10
findings:
  abdominal-pain: 0.2
  anal-mass: 0.05
  anemia: 0.4
  anorexia: 0.2
  bone-destruction: 0.3
  cd138-positive: 0.92
  cd30-positive: 0.25
  clonal-b-cells: 0.55
  course-days: 0.08
  course-months: 0.4
  course-weeks: 0.52
  eber-positive: 0.7
  ema-positive: 0.45
  fatigue: 0.32
  fdg-avid-lesion: 0.8
  fever: 0.3
  gum-swelling: 0.15
  high-ldh: 0.55
  high-mitotic-activity: 0.92
  hiv-test: 0.4
  jaw-swelling: 0.2
  low-cd4-count: 0.3
  lymphadenopathy: 0.4
  lymphoma-histology: 0.55
  malignant-histology: 0.8
  marrow-infiltration: 0.2
  myc-rearrangement: 0.55
  nasal-mass: 0.12
  night-sweats: 0.2
  oral-mass: 0.4
  plasma-cell-sheets: 0.55
  rapidly-growing-mass: 0.7
  rectal-mass: 0.12
  restricted-diffusion: 0.12
  small-bowel-mass: 0.05
  starry-sky-histology: 0.4
  tumor-necrosis: 0.15
  weight-loss: 0.4
