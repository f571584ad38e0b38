# yaml-language-server: $schema=../../schema/disease.json
name: Birt-Hogg-Dube syndrome
synonyms: [BHD syndrome, Hornstein-Knickenberg syndrome, fibrofolliculomas with lung cysts]
mondo: MONDO:0800444
icd10cm: [Q87.89]
expected: 0.000001
ages: {"<15": 0.05, 15-44: 1.3, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 22, to: 68}
urgency: routine
course: chronic
causes:
  spontaneous-pneumothorax: 0.25
risks:
  prior-pneumothorax: 40
findings:
  chest-pain: 0.4
  cough: 0.15
  course-days: 0.15
  course-hours: 0.25
  course-months: 0.55
  course-weeks: 0.05
  dyspnea: 0.4
  facial-rash: 0.5
  family-cancer: 0.25
  family-lung-disease: 0.35
  family-similar-illness: 0.6
  flank-pain: 0.04
  flcn-mutation: 0.92
  flesh-colored-papules: 0.6
  hematuria: 0.04
  hyperresonance: 0.15
  incidental-presentation: 0.25
  lung-cysts: 0.88
  multiple-renal-cysts: 0.15
  oncocytic-cells: 0.15
  papules: 0.7
  pleuritic-chest-pain: 0.3
  pneumothorax-on-imaging: 0.5
  renal-mass: 0.25
  skin-tags: 0.25
  sudden-dyspnea: 0.3
  unilateral-decreased-breath-sounds: 0.25
