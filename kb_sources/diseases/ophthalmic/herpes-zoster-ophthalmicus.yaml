# yaml-language-server: $schema=../../schema/disease.json
name: Herpes zoster ophthalmicus
synonyms:
  - ophthalmic zoster
  - ophthalmic shingles
  - HZO
  - shingles of the eye
mondo: MONDO:0005883
icd10cm: [B02.3]
expected: 0.00007
ages: {"<15": 0.05, 15-44: 0.4, 45-64: 1.3, 65+: 3}
usual_ages: {from: 31, to: 87}
urgency: urgent
course: acute
broader: herpes-zoster
causes:
  anterior-uveitis: 0.25
  postherpetic-neuralgia: 0.18
risks:
  corticosteroid-use: 2
  immunosuppressant-use: 3
  known-cancer: 2
  known-hiv: 5
  known-immunocompromise: 4
  prior-chickenpox: 1.5
findings:
  allodynia: 0.32
  burning-pain: 0.5
  chemosis: 0.2
  corneal-dendrite: 0.15
  corneal-staining: 0.25
  course-days: 0.78
  course-hours: 0.15
  course-months: 0.01
  course-weeks: 0.06
  dermatomal-pain: 0.65
  dermatomal-rash: 0.88
  diplopia: 0.04
  eye-foreign-body-sensation: 0.25
  eye-pain: 0.58
  eyelid-redness: 0.55
  facial-numbness: 0.12
  facial-pain: 0.45
  facial-rash: 0.9
  fatigue: 0.2
  fever: 0.16
  frontal-headache: 0.35
  grouped-vesicles: 0.65
  high-eye-pressure: 0.12
  keratitis: 0.35
  lacrimation: 0.42
  lip-tingling-prodrome: 0.38
  malaise: 0.35
  ophthalmoplegia: 0.05
  painful-rash: 0.75
  paresthesia: 0.25
  periorbital-headache: 0.3
  photophobia: 0.38
  preauricular-lymphadenopathy: 0.2
  pruritus: 0.25
  ptosis: 0.12
  punctate-keratopathy: 0.25
  pustular-rash: 0.2
  reduced-corneal-sensation: 0.25
  reduced-visual-acuity: 0.3
  scalp-rash: 0.4
  scalp-tenderness: 0.28
  scleritis: 0.05
  skin-crusting: 0.42
  skin-erythema: 0.55
  sun-exposed-site-lesion: 0.4
  tzanck-cells: 0.6
  unilateral-blurred-vision: 0.35
  unilateral-eyelid-swelling: 0.68
  unilateral-headache: 0.48
  unilateral-red-eye: 0.65
  uveitis: 0.25
  varicella-test: 0.9
  vesicular-rash: 0.88
  watery-eye-discharge: 0.25
