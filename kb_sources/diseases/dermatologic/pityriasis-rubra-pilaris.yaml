# yaml-language-server: $schema=../../schema/disease.json
name: Pityriasis rubra pilaris
synonyms: [PRP of the skin, Devergie disease, lichen ruber acuminatus]
mondo: MONDO:0100017
icd10cm: [L44.0]
expected: 0.000002
ages: {"<15": 1, 15-44: 0.6, 45-64: 1.6, 65+: 1.2}
usual_ages: {from: 5, to: 76}
urgency: routine
course: chronic
findings:
  acantholysis: 0.25
  course-days: 0.05
  course-months: 0.55
  course-weeks: 0.4
  desquamation: 0.55
  dry-skin: 0.35
  erythroderma: 0.45
  everted-lid: 0.12
  extensor-rash: 0.45
  facial-rash: 0.4
  follicular-hyperkeratosis: 0.75
  generalized-rash: 0.75
  hair-loss: 0.25
  hyperkeratosis-histology: 0.85
  joint-pain: 0.08
  palmoplantar-keratoderma: 0.85
  papules: 0.6
  pruritus: 0.6
  psoriasiform-hyperplasia: 0.75
  rash-spreading-from-face: 0.45
  scalp-rash: 0.6
  scaly-rash: 0.9
  skin-burning: 0.2
  skin-erythema: 0.7
  skin-fissures: 0.25
  skin-plaques: 0.75
  thick-discolored-nails: 0.45
  topical-steroid-failure: 0.6
  truncal-rash: 0.6
