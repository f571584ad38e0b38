# yaml-language-server: $schema=../../schema/disease.json
name: Focal nodular hyperplasia
synonyms: [FNH, focal nodular hyperplasia of the liver, hepatic focal nodular hyperplasia]
mondo: MONDO:0100549
icd10cm: [K76.89]
expected: 0.000012
ages: {"<15": 0.15, 15-44: 1.9, 45-64: 0.7, 65+: 0.15}
usual_ages: {from: 20, to: 58}
sexes: {male: 1, female: 8}
urgency: routine
course: chronic
risks:
  oral-contraceptive-use: 1.7
findings:
  abdominal-mass: 0.05
  benign-hepatocyte-proliferation: 0.85
  bland-cytology: 0.55
  bloating: 0.09
  canalicular-cholestasis: 0.15
  cd34-positive: 0.35
  chronic-inflammatory-infiltrate: 0.3
  circumscribed-mass: 0.68
  course-days: 0.06
  course-hours: 0.02
  course-months: 0.55
  course-weeks: 0.12
  dyspepsia: 0.08
  early-satiety: 0.05
  epigastric-pain: 0.12
  hepatomegaly: 0.09
  high-alkaline-phosphatase: 0.08
  high-ggt: 0.28
  high-transaminases: 0.08
  hypervascular-mass: 0.88
  incidental-presentation: 0.72
  liver-central-scar: 0.68
  liver-mass: 0.95
  map-like-glutamine-synthetase: 0.85
  nausea: 0.07
  ruq-pain: 0.24
  ruq-tenderness: 0.1
