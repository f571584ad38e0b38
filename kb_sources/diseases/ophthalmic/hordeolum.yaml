# yaml-language-server: $schema=../../schema/disease.json
name: Hordeolum
synonyms:
  - stye
  - sty
  - external hordeolum
  - internal hordeolum
  - eyelid abscess
mondo: MONDO:0005800
icd10cm: [H00.01, H00.02]
expected: 0.0004
ages: {"<15": 1.4, 15-44: 1.3, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 5, to: 66}
sexes: {male: 1, female: 1.2}
urgency: routine
course: acute
causes:
  chalazion: 0.1
  preseptal-cellulitis: 0.04
risks:
  contact-lens-use: 1.5
  known-diabetes: 1.3
findings:
  blurred-vision: 0.05
  course-days: 0.56
  course-hours: 0.4
  course-weeks: 0.04
  episodic-course: 0.12
  eye-discharge: 0.28
  eye-foreign-body-sensation: 0.22
  eye-irritation: 0.35
  eye-pain: {rate: 0.383, source: NHAMCS 2016-2021 without 2019, n: 45}  # written as 0.32
  eyelid-lump: 0.92
  eyelid-pain: 0.85
  eyelid-redness: 0.82
  eyelids-stuck-together: 0.1
  fluctuant-swelling: 0.1
  itchy-eyes: 0.14
  lacrimation: 0.28
  lid-margin-crusting: 0.25
  local-tenderness: 0.5
  meibomian-plugging: 0.25
  painful-mass: 0.35
  painful-skin-lump: 0.28
  photophobia: 0.06
  preauricular-lymphadenopathy: 0.04
  ptosis: 0.05
  purulent-eye-discharge: 0.18
  pustular-rash: 0.22
  skin-erythema: 0.35
  skin-tenderness: 0.35
  skin-warmth: 0.15
  staphylococcus-aureus: 0.75
  sudden-onset: 0.22
  tender-eyelid-lump: 0.88
  unilateral-eyelid-swelling: 0.82
  unilateral-red-eye: 0.14
