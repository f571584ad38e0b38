# yaml-language-server: $schema=../../schema/disease.json
name: Open globe injury
synonyms:
  - globe rupture
  - ruptured globe
  - penetrating eye injury
  - corneoscleral laceration
  - intraocular foreign body
icd10cm: [S05.2, S05.3, S05.5, S05.6]
expected: 0.00004
ages: {"<15": 0.7, 15-44: 1.5, 45-64: 0.9, 65+: 0.9}
usual_ages: {from: 5, to: 77}
sexes: {male: 4, female: 1}
urgency: emergency
course: acute
causes:
  endophthalmitis: 0.05
  retinal-detachment: 0.15
  vitreous-hemorrhage: 0.35
risks:
  assault: 20
  fall: 3
  metal-grinding: 300
  recent-eye-surgery: 6
findings:
  afferent-pupillary-defect: 0.28
  black-eye: 0.25
  blurred-vision: 0.45
  cataract: 0.22
  chemosis: 0.35
  corneal-clouding: 0.22
  corneal-foreign-body: 0.1
  corneal-staining: 0.3
  course-days: 0.06
  course-hours: 0.94
  detached-retina: 0.14
  eye-foreign-body-sensation: 0.18
  eye-pain: 0.85
  eye-trauma: 0.95
  facial-trauma: 0.3
  headache: 0.14
  hyphema: 0.52
  irregular-pupil: 0.58
  lacrimation: 0.32
  lens-dislocation: 0.14
  low-eye-pressure: 0.42
  monocular-vision-loss: 0.65
  nausea: 0.14
  ophthalmoplegia: 0.12
  orbital-fracture-seen: 0.12
  penetrating-injury: 0.25
  photophobia: 0.25
  poor-red-reflex: 0.32
  profound-vision-loss: 0.42
  reduced-visual-acuity: 0.85
  seidel-sign: 0.58
  severe-eye-pain: 0.42
  shallow-anterior-chamber: 0.45
  subconjunctival-blood: 0.58
  sudden-vision-loss: 0.52
  unilateral-eyelid-swelling: 0.35
  unilateral-red-eye: 0.62
  vision-loss: 0.82
  vitreous-blood: 0.35
  vomiting: 0.08
