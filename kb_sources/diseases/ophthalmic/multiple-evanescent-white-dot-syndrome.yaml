# yaml-language-server: $schema=../../schema/disease.json
name: Multiple evanescent white dot syndrome
synonyms: [MEWDS, evanescent white dot syndrome, multiple evanescent white dots]
mondo: MONDO:0971128
icd10cm: [H30]
expected: 0.0000005
ages: {"<15": 0.15, 15-44: 2.4, 45-64: 0.45, 65+: 0.05}
usual_ages: {from: 16, to: 54}
sexes: {male: 1, female: 3.5}
urgency: urgent
course: acute
broader: posterior-uveitis
risks:
  myopia: 3
  recent-vaccination: 5
  recent-viral-illness: 5
findings:
  abnormal-electroretinogram: 0.22
  afferent-pupillary-defect: 0.13
  angiographic-leakage: 0.45
  central-vision-loss: 0.32
  course-days: 0.68
  course-hours: 0.1
  course-months: 0.01
  course-weeks: 0.21
  enlarged-blind-spot: 0.52
  floaters: 0.27
  flu-like-illness: 0.27
  headache: 0.15
  monocular-vision-loss: 0.58
  outer-retinal-disruption: 0.9
  painless-vision-loss: 0.55
  photophobia: 0.1
  photopsia: 0.62
  reduced-visual-acuity: 0.78
  retinal-vasculitis: 0.1
  retinal-white-dots: 0.92
  sudden-onset: 0.52
  symptoms-resolved: 0.48
  unilateral-blurred-vision: 0.75
  unilateral-disc-swelling: 0.3
  visual-field-defect: 0.58
  vitreous-cells: 0.45
