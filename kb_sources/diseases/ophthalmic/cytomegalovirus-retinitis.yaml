# yaml-language-server: $schema=../../schema/disease.json
name: Cytomegalovirus retinitis
synonyms:
  - CMV retinitis
  - cytomegaloviral retinitis
  - CMV chorioretinitis
mondo: MONDO:0000878
icd10cm: [B25.8]
expected: 0.000003
ages: {"<15": 0.2, 15-44: 1.6, 45-64: 1.1, 65+: 0.4}
usual_ages: {from: 25, to: 66}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: chronic
broader: cytomegalovirus-infection
causes:
  retinal-detachment: 0.12
risks:
  chemotherapy: 1.5
  immunosuppressant-use: 2
  known-blood-cancer: 3
  known-hiv: 15
  prior-stem-cell-transplant: 10
  prior-transplant: 5
findings:
  anemia: 0.4
  anorexia: 0.16
  bilateral-vision-loss: 0.22
  blurred-vision: 0.72
  chorioretinitis: 0.35
  cmv-test: 0.85
  cotton-wool-spots: 0.42
  course-days: 0.32
  course-hours: 0.03
  course-months: 0.17
  course-weeks: 0.48
  detached-retina: 0.1
  fatigue: 0.25
  fever: 0.18
  floaters: 0.58
  gradual-vision-loss: 0.35
  hiv-rna: 0.6
  hiv-test: 0.65
  incidental-presentation: 0.15
  known-immunocompromise: 0.85
  leukopenia: 0.4
  low-cd4-count: 0.75
  lymphopenia: 0.62
  macular-edema: 0.12
  monocular-vision-loss: 0.42
  necrotizing-retinitis: 0.9
  opportunistic-infection: 0.35
  oral-thrush: 0.25
  painless-vision-loss: 0.62
  peripheral-vision-loss: 0.12
  photopsia: 0.25
  reduced-visual-acuity: 0.62
  retinal-hemorrhages: 0.78
  retinal-nonperfusion: 0.2
  retinal-vasculitis: 0.42
  retinal-whitening: 0.55
  unilateral-blurred-vision: 0.45
  unilateral-disc-swelling: 0.07
  uveitis: 0.22
  visual-field-defect: 0.38
  vitreous-cells: 0.35
  weight-loss: 0.32
