# yaml-language-server: $schema=../../schema/disease.json
name: Brief resolved unexplained event
synonyms: [BRUE, apparent life-threatening event, ALTE]
icd10cm: [R68.13]
prior: 0.0001
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: urgent
course: acute
risks:
  premature-birth: 4
  newborn: 12
  known-reflux: 2
findings:
  course-hours: 0.95
  symptoms-resolved: 0.92
  sudden-onset: 0.85
  infant-apnea: 0.78
  rapid-recovery: 0.72
  cyanosis: 0.58
  hypotonia: 0.42
  spitting-up: 0.32
  altered-mental-status: 0.3
  pallor: 0.27
  choking-episode: 0.27
  choking-with-feeds: 0.2
  seconds-long-pain: 0.2
  shallow-breathing: 0.2
  increased-tone: 0.17
  nasal-congestion: 0.1
  staring-spells: 0.09
  course-days: 0.05
