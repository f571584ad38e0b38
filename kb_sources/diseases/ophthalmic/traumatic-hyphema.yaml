# yaml-language-server: $schema=../../schema/disease.json
name: Traumatic hyphema
synonyms: [hyphema, anterior chamber hemorrhage]
icd10cm: [H21.0, S05.1]
expected: 0.00003
ages: {"<15": 1.5, 15-44: 1.5, 45-64: 0.5, 65+: 0.3}
usual_ages: {from: 5, to: 60}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
risks:
  anticoagulant-use: 2
  assault: 8
  known-sickle-cell: 3
  sports-injury: 8
findings:
  black-eye: 0.35
  corneal-staining: 0.25
  course-days: 0.1
  course-hours: 0.9
  dilated-pupil: 0.22
  direct-blow: 0.35
  eye-pain: 0.78
  eye-trauma: 0.92
  facial-trauma: 0.35
  floaters: 0.1
  headache: 0.2
  high-eye-pressure: 0.28
  hyphema: 0.94
  irregular-pupil: 0.22
  lacrimation: 0.35
  lethargy: 0.06
  monocular-vision-loss: 0.45
  nausea: 0.12
  orbital-fracture-seen: 0.08
  photophobia: 0.52
  poor-red-reflex: 0.2
  reduced-visual-acuity: 0.7
  severe-eye-pain: 0.2
  sluggish-pupils: 0.22
  subconjunctival-blood: 0.3
  sudden-onset: 0.55
  sudden-vision-loss: 0.35
  unilateral-blurred-vision: 0.75
  unilateral-eyelid-swelling: 0.38
  unilateral-red-eye: 0.68
  uveitis: 0.25
  vitreous-blood: 0.08
  vomiting: 0.06
