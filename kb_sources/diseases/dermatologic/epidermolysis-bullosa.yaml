# yaml-language-server: $schema=../../schema/disease.json
name: Epidermolysis bullosa
synonyms:
  - butterfly skin
  - dystrophic epidermolysis bullosa
  - epidermolysis bullosa simplex
  - junctional epidermolysis bullosa
  - inherited epidermolysis bullosa
mondo: MONDO:0006541
icd10cm: [Q81]
expected: 0.000003
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.15, 65+: 0.05}
usual_ages: {from: 0, to: 12}
urgency: routine
course: chronic
risks:
  consanguinity: 12
  family-similar-illness: 10
  newborn: 15
findings:
  absent-skin-at-birth: 0.15
  anemia: 0.32
  atrophic-scars: 0.48
  bullae: 0.9
  constipation: 0.2
  course-days: 0.12
  course-hours: 0.06
  course-months: 0.72
  course-weeks: 0.1
  dysphagia: 0.18
  enamel-defects: 0.15
  esophageal-stricture: 0.12
  extensor-rash: 0.35
  failure-to-thrive: 0.25
  flaccid-bullae: 0.3
  foot-rash: 0.5
  friction-blistering: 0.92
  generalized-rash: 0.3
  hand-rash: 0.45
  hypoalbuminemia: 0.15
  joint-contractures: 0.14
  leg-rash: 0.45
  microstomia: 0.1
  milia: 0.42
  nikolsky-sign: 0.2
  onset-at-birth: 0.65
  onycholysis: 0.55
  oral-erosions: 0.42
  painful-rash: 0.5
  palmoplantar-keratoderma: 0.18
  polydactyly: 0.1
  poor-dentition: 0.2
  poor-feeding: 0.15
  poor-wound-healing: 0.4
  pruritus: 0.45
  recurrent-rash: 0.4
  recurrent-skin-infections: 0.25
  scarring-alopecia: 0.08
  skin-crusting: 0.4
  skin-erosions: 0.8
  skin-fragility-mutation: 0.9
  skin-ulcer: 0.25
  staphylococcus-aureus: 0.3
  subepidermal-blister: 0.65
  symptoms-since-childhood: 0.8
  tense-bullae: 0.35
  thick-discolored-nails: 0.4
  vesicular-rash: 0.5
