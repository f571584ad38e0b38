# yaml-language-server: $schema=../../schema/disease.json
name: Patent foramen ovale
synonyms: [PFO, persistent foramen ovale]
mondo: MONDO:0020439
icd10cm: [Q21.12]
expected: 0.000015
ages: {"<15": 0.3, 15-44: 1.5, 45-64: 1.2, 65+: 0.5}
usual_ages: {from: 18, to: 68}
urgency: routine
course: chronic
risks:
  known-migraine: 2.5
  prior-stroke: 5
  prior-venous-thromboembolism: 2
  scuba-dive: 5
findings:
  aphasia: 0.12
  cerebral-infarct: 0.35
  course-days: 0.15
  course-hours: 0.3
  course-months: 0.45
  course-weeks: 0.1
  dizziness: 0.1
  dysarthria: 0.12
  dyspnea: 0.14
  dyspnea-worse-upright: 0.08
  echo-atrial-shunt: 0.95
  facial-weakness: 0.1
  focal-deficit: 0.35
  hemiparesis: 0.2
  hypoxemia: 0.12
  incidental-presentation: 0.4
  recurrent-headache: 0.22
  right-to-left-shunt: 0.8
  sudden-onset: 0.3
  symptoms-resolved: 0.2
  systemic-embolism: 0.1
  transient-deficit: 0.2
  venous-thrombus-on-imaging: 0.1
  visual-aura: 0.2
  visual-disturbance: 0.25
