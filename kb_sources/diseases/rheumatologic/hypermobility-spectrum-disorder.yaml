# yaml-language-server: $schema=../../schema/disease.json
name: Hypermobility spectrum disorder
synonyms: [joint hypermobility syndrome, hypermobility syndrome, benign joint hypermobility]
mondo: MONDO:1040027
icd10cm: [M35.7]
expected: 0.00002
ages: {"<15": 1.2, 15-44: 1.8, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 7, to: 48}
sexes: {male: 1, female: 5}
urgency: routine
course: chronic
risks:
  family-similar-illness: 4
findings:
  anxiety: 0.28
  back-pain: 0.45
  bruising: 0.25
  course-months: 0.94
  fatigue: 0.58
  flat-feet: 0.38
  joint-crepitus: 0.55
  joint-hypermobility: 0.95
  joint-instability: 0.52
  knee-pain: 0.52
  mechanical-joint-pain: 0.58
  orthostatic-intolerance: 0.25
  polyarthralgia: 0.82
  stretch-marks: 0.14
  symptoms-since-childhood: 0.58
  widespread-pain: 0.3
  worse-late-in-day: 0.3
