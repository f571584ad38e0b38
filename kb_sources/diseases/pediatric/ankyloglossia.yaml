# yaml-language-server: $schema=../../schema/disease.json
name: Ankyloglossia
synonyms: [tongue-tie, tongue tie, short lingual frenulum]
mondo: MONDO:0007125
icd10cm: [Q38.1]
expected: 0.00002
ages: {"<15": 6, 15-44: 0.05, 45-64: 0.005, 65+: 0.005}
usual_ages: {from: 0.005, to: 3}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
risks:
  breastfed: 4
  family-similar-illness: 3
findings:
  belching: 0.08
  choking-with-feeds: 0.1
  course-days: 0.35
  course-months: 0.25
  course-weeks: 0.4
  drooling: 0.1
  dysarthria: 0.1
  failure-to-thrive: 0.2
  fewer-wet-diapers: 0.06
  flatulence: 0.14
  fragmented-sleep: 0.12
  fussiness: 0.35
  high-arched-palate: 0.12
  incidental-presentation: 0.22
  inconsolable-crying: 0.1
  newborn: 0.65
  onset-at-birth: 0.55
  poor-feeding: 0.72
  prolonged-neonatal-jaundice: 0.05
  speech-delay: 0.08
  spitting-up: 0.15
  symptoms-since-childhood: 0.08
  tethered-tongue: 0.94
  tiring-with-feeds: 0.3
  weight-loss: 0.1
