# yaml-language-server: $schema=../../schema/disease.json
name: Acute angle-closure glaucoma
synonyms:
  - acute glaucoma
  - AACG
  - acute angle closure
  - closed-angle glaucoma
  - narrow-angle glaucoma
  - acute angle-closure crisis
mondo: MONDO:0001817
icd10cm: [H40.21]
expected: 0.00005
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1.3, 65+: 3}
usual_ages: {from: 46, to: 84}
sexes: {male: 1, female: 2.5}
urgency: emergency
course: acute
risks:
  anticholinergic-use: 3
  asian-ancestry: 3
  carbonic-anhydrase-inhibitor-use: 5
  decongestant-use: 3
  family-eye-disease: 2.5
  hyperopia: 6
  known-glaucoma: 4
  ssri-use: 1.4
findings:
  abdominal-pain: 0.06
  acute-distress: 0.3
  afferent-pupillary-defect: 0.15
  anorexia: 0.31
  bilateral-red-eyes: 0.07
  blurred-vision: 0.8
  cataract: 0.42
  chemosis: 0.2
  corneal-clouding: 0.75
  course-days: 0.19
  course-hours: 0.8
  course-weeks: 0.01
  dilated-pupil: 0.62
  elevated-blood-pressure: 0.4
  eye-pain: 0.9
  frontal-headache: 0.3
  halos: 0.52
  hard-eye: 0.72
  headache: 0.7
  high-eye-pressure: 0.95
  irregular-pupil: 0.15
  lacrimation: 0.35
  mid-dilated-pupil: 0.8
  monocular-vision-loss: 0.5
  nausea: 0.62
  optic-disc-cupping: 0.14
  periorbital-headache: 0.45
  photophobia: 0.35
  poor-red-reflex: 0.25
  profound-vision-loss: 0.28
  red-eye: 0.88
  reduced-visual-acuity: 0.78
  retro-orbital-pain: 0.25
  severe-eye-pain: 0.68
  severe-headache: 0.3
  severe-pain: 0.3
  shallow-anterior-chamber: 0.92
  sluggish-pupils: 0.5
  sudden-onset: 0.78
  sudden-vision-loss: 0.42
  sweating: 0.08
  tachycardia: 0.15
  tender-globe: 0.25
  unilateral-blurred-vision: 0.62
  unilateral-eyelid-swelling: 0.12
  unilateral-headache: 0.42
  unilateral-red-eye: 0.8
  uveitis: 0.2
  vision-loss: 0.65
  vomiting: 0.45
