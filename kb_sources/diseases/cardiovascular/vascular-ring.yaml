# yaml-language-server: $schema=../../schema/disease.json
name: Vascular ring
synonyms: [double aortic arch, aberrant right subclavian artery, dysphagia lusoria, pulmonary artery sling]
icd10cm: [Q25.45, Q25.47, Q25.48]
expected: 0.0000013
ages: {"<15": 2.5, 15-44: 0.7, 45-64: 0.8, 65+: 0.7}
usual_ages: {from: 0, to: 76}
urgency: routine
course: chronic
findings:
  anomalous-aortic-arch: 0.95
  chest-pain: 0.17
  choking-with-feeds: 0.15
  chronic-cough: 0.3
  course-days: 0.08
  course-hours: 0.04
  course-months: 0.72
  course-weeks: 0.13
  dysphagia: 0.58
  dysphagia-solids: 0.42
  dyspnea: 0.38
  echo-ventricular-shunt: 0.07
  esophageal-stricture: 0.25
  failure-to-thrive: 0.1
  globus: 0.1
  incidental-presentation: 0.17
  intermittent-dysphagia: 0.22
  known-asthma: 0.13
  prenatal-detection: 0.09
  recurrent-respiratory-infections: 0.23
  regurgitation: 0.15
  respiratory-distress: 0.2
  stridor: 0.42
  symptoms-since-childhood: 0.25
  tracheal-narrowing: 0.45
  vomiting: 0.13
  weight-loss: 0.17
  wheezing: 0.25
  widened-mediastinum: 0.15
