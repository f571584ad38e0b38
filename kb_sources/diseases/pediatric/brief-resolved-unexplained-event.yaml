# yaml-language-server: $schema=../../schema/disease.json
name: Brief resolved unexplained event
synonyms: [BRUE, apparent life-threatening event, ALTE]
icd10cm: [R68.13]
expected: 0.0001
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.02, to: 0.8}
urgency: urgent
course: acute
risks:
  premature-birth: 4
  newborn: 12
  known-reflux: 2
findings:
  altered-mental-status: 0.3
  back-arching-with-feeds: 0.1
  bradypnea: 0.1
  choking-episode: 0.27
  choking-with-feeds: 0.2
  cough: 0.1
  course-days: 0.05
  course-hours: 0.95
  cyanosis: 0.58
  decreased-activity: 0.06
  drooling: 0.06
  dyspnea: 0.14
  facial-plethora: 0.1
  fussiness: 0.08
  hypotonia: 0.42
  increased-tone: 0.17
  infant-apnea: 0.78
  lasting-minutes: 0.12
  lethargy: 0.12
  nasal-congestion: 0.1
  pallor: 0.27
  poor-feeding: 0.08
  rapid-recovery: 0.72
  regurgitation: 0.25
  rhinorrhea: 0.07
  seconds-long-pain: 0.2
  shallow-breathing: 0.2
  spitting-up: 0.32
  staring-spells: 0.09
  sudden-onset: 0.85
  symptoms-resolved: 0.92
  syncope: 0.14
  vomiting: 0.12
  witnessed-apnea: 0.25
