# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous tuberculosis
synonyms: [lupus vulgaris, scrofuloderma, tuberculosis verrucosa cutis]
mondo: MONDO:0021948
icd10cm: [A18.4]
expected: 0.000001
ages: {"<15": 0.9, 15-44: 1.3, 45-64: 1, 65+: 0.8}
usual_ages: {from: 9, to: 71}
urgency: routine
course: chronic
risks:
  immigrant: 6
  prior-tuberculosis: 15
  south-asia-stay: 15
  tuberculosis-contact: 15
findings:
  acid-fast-bacilli: 0.4
  anemia: 0.15
  antibiotic-failure: 0.55
  atrophic-scars: 0.4
  caseating-granulomas: 0.55
  cervical-lymphadenopathy: 0.25
  chronic-inflammatory-infiltrate: 0.25
  course-days: 0.01
  course-months: 0.9
  course-weeks: 0.09
  draining-sinus: 0.28
  enlarging-skin-lesion: 0.7
  facial-rash: 0.28
  fever: 0.18
  granulomatous-inflammation: 0.88
  high-esr: 0.55
  leg-rash: 0.25
  lymphadenopathy: 0.4
  multinucleated-giant-cells: 0.7
  necrotizing-granulomas: 0.4
  night-sweats: 0.18
  poor-wound-healing: 0.35
  positive-tuberculin-test: 0.88
  scaly-rash: 0.25
  skin-crusting: 0.28
  skin-nodule: 0.4
  skin-plaques: 0.55
  skin-ulcer: 0.4
  subcutaneous-nodules: 0.25
  upper-lobe-opacity: 0.18
  verrucous-lesion: 0.28
  weight-loss: 0.18
  wound-pus: 0.2
