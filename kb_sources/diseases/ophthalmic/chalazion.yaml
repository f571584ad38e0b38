# yaml-language-server: $schema=../../schema/disease.json
name: Chalazion
synonyms:
  - meibomian cyst
  - tarsal cyst
  - eyelid lipogranuloma
  - chalazia
mondo: MONDO:0005844
icd10cm: [H00.1]
prior: 0.00011
ages: {"<15": 1.1, 15-44: 1.3, 45-64: 0.9, 65+: 0.5}
urgency: routine
course: chronic
findings:
  blurred-vision: 0.07
  central-facial-erythema: 0.1
  course-days: 0.25
  course-hours: 0.02
  course-months: 0.23
  course-weeks: 0.5
  eye-foreign-body-sensation: 0.14
  eye-irritation: 0.18
  eyelid-lump: 0.95
  eyelid-pain: 0.14
  eyelid-redness: 0.32
  firm-skin-nodule: 0.18
  gradual-onset: 0.62
  granulomatous-inflammation: 0.88
  lacrimation: 0.09
  lid-margin-crusting: 0.25
  meibomian-plugging: 0.48
  painless-eyelid-lump: 0.78
  ptosis: 0.08
  tender-eyelid-lump: 0.12
  unilateral-eyelid-swelling: 0.58
