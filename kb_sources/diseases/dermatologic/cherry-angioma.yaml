# yaml-language-server: $schema=../../schema/disease.json
name: Cherry angioma
synonyms: [Campbell de Morgan spots, cherry hemangioma, senile angioma]
mondo: MONDO:0002323
icd10cm: [D18.01]
expected: 0.00001
ages: {"<15": 0.02, 15-44: 0.7, 45-64: 1.7, 65+: 1.5}
usual_ages: {from: 28, to: 80}
urgency: routine
course: chronic
risks:
  pregnancy: 1.5
findings:
  arm-rash: 0.18
  bleeding-skin-lesion: 0.16
  changing-mole: 0.05
  cherry-red-papules: 0.92
  course-months: 0.9
  course-weeks: 0.08
  enlarging-skin-lesion: 0.15
  gradual-onset: 0.58
  health-anxiety: 0.05
  incidental-presentation: 0.42
  leg-rash: 0.1
  lobular-capillary-proliferation: 0.15
  nonitchy-rash: 0.45
  painless-mass: 0.25
  papules: 0.72
  progressive-course: 0.25
  red-vascular-nodule: 0.35
  scalp-rash: 0.05
  skin-growth: 0.62
  truncal-rash: 0.48
  vascular-proliferation: 0.35
  violaceous-lesions: 0.18
