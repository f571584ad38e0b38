# yaml-language-server: $schema=../../schema/disease.json
name: Endophthalmitis
synonyms:
  - postoperative endophthalmitis
  - endogenous endophthalmitis
  - intraocular infection
  - panophthalmitis
  - fungal endophthalmitis
mondo: MONDO:0016047
icd10cm: [H44.0, H44.19]
expected: 0.000015
ages: {"<15": 0.15, 15-44: 0.5, 45-64: 1, 65+: 2.8}
usual_ages: {from: 26, to: 87}
sexes: {male: 1.2, female: 1}
urgency: emergency
course: acute
risks:
  central-venous-catheter: 5
  eye-trauma: 30
  injection-drug-use: 6
  known-diabetes: 2.2
  known-immunocompromise: 3
  recent-eye-surgery: 180
  recent-sepsis: 6
findings:
  afferent-pupillary-defect: 0.16
  anterior-chamber-pus: 0.72
  bacteria-isolated: 0.55
  blurred-vision: 0.75
  candida: 0.09
  chemosis: 0.38
  chorioretinitis: 0.15
  choroidal-thickening: 0.3
  coagulase-negative-staphylococci: 0.32
  corneal-clouding: 0.52
  corneal-infiltrate: 0.12
  course-days: 0.47
  course-hours: 0.42
  course-months: 0.02
  course-weeks: 0.09
  detached-retina: 0.08
  eye-pain: 0.76
  eyelid-redness: 0.25
  fever: 0.15
  floaters: 0.28
  gram-positive-cocci: 0.5
  gram-positive-rods: 0.02
  headache: 0.18
  high-crp: 0.45
  high-eye-pressure: 0.2
  irregular-pupil: 0.18
  klebsiella: 0.06
  lacrimation: 0.3
  leukocytosis: 0.25
  liver-abscess: 0.05
  monocular-vision-loss: 0.82
  photophobia: 0.38
  poor-red-reflex: 0.68
  positive-blood-culture: 0.14
  profound-vision-loss: 0.7
  proptosis: 0.05
  pseudomonas: 0.05
  purulent-eye-discharge: 0.18
  rapid-progression: 0.45
  reduced-visual-acuity: 0.88
  retinal-hemorrhages: 0.2
  severe-eye-pain: 0.38
  staphylococcus-aureus: 0.1
  sudden-vision-loss: 0.5
  tender-globe: 0.3
  unilateral-eyelid-swelling: 0.38
  unilateral-red-eye: 0.82
  uveitis: 0.9
  viridans-or-enterococcus: 0.1
  vision-loss: 0.93
  vitreous-cells: 0.92
