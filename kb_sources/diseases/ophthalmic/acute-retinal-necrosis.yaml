# yaml-language-server: $schema=../../schema/disease.json
name: Acute retinal necrosis
synonyms: [acute retinal necrosis syndrome, Kirisawa uveitis, necrotizing herpetic retinitis]
mondo: MONDO:0006638
icd10cm: [H30]
expected: 0.000001
ages: {"<15": 0.15, 15-44: 1, 45-64: 1.4, 65+: 1.2}
usual_ages: {from: 17, to: 79}
urgency: emergency
course: acute
broader: uveitis
causes:
  retinal-detachment: 0.3
risks:
  corticosteroid-use: 3
  known-immunocompromise: 2
  prior-shingles: 4
findings:
  afferent-pupillary-defect: 0.2
  angiographic-leakage: 0.3
  blurred-vision: 0.7
  course-days: 0.58
  course-hours: 0.05
  course-months: 0.03
  course-weeks: 0.34
  detached-retina: 0.27
  eye-pain: 0.48
  floaters: 0.48
  headache: 0.12
  high-eye-pressure: 0.27
  hsv-test: 0.3
  macular-edema: 0.15
  monocular-vision-loss: 0.65
  necrotizing-retinitis: 0.93
  photophobia: 0.3
  rapid-progression: 0.38
  reduced-visual-acuity: 0.9
  retinal-hemorrhages: 0.45
  retinal-nonperfusion: 0.27
  retinal-vasculitis: 0.8
  retinal-whitening: 0.78
  unilateral-disc-swelling: 0.4
  unilateral-red-eye: 0.58
  uveitis: 0.9
  varicella-test: 0.58
  vitreous-cells: 0.9
