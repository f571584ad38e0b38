# yaml-language-server: $schema=../../schema/disease.json
name: Chalazion
synonyms:
  - meibomian cyst
  - tarsal cyst
  - eyelid lipogranuloma
  - chalazia
mondo: MONDO:0005844
icd10cm: [H00.1]
expected: 0.00011
ages: {"<15": 1.1, 15-44: 1.3, 45-64: 0.9, 65+: 0.5}
usual_ages: {from: 5, to: 68}
urgency: routine
course: chronic
findings:
  astigmatism: 0.06
  blurred-vision: 0.07
  central-facial-erythema: 0.1
  conjunctival-growth: 0.06
  course-days: 0.25
  course-hours: 0.02
  course-months: 0.23
  course-weeks: 0.5
  episodic-course: 0.15
  eye-foreign-body-sensation: 0.14
  eye-irritation: 0.18
  eyelid-lump: 0.95
  eyelid-pain: 0.14
  eyelid-redness: 0.32
  firm-skin-nodule: 0.18
  foamy-histiocytes: 0.4
  gradual-onset: 0.62
  granulomatous-inflammation: 0.88
  lacrimation: 0.09
  lid-margin-crusting: 0.25
  meibomian-plugging: 0.48
  mobile-mass: 0.15
  multinucleated-giant-cells: 0.6
  painless-eyelid-lump: 0.78
  painless-mass: 0.5
  progressive-course: 0.31
  ptosis: 0.08
  slow-growing-mass: 0.25
  tender-eyelid-lump: 0.12
  unilateral-eyelid-swelling: 0.58
  unilateral-red-eye: 0.06
