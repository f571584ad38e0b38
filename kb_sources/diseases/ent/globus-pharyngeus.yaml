# yaml-language-server: $schema=../../schema/disease.json
name: Globus pharyngeus
synonyms: [globus sensation, globus hystericus, globus syndrome]
icd10cm: [R09.A2]
expected: 0.00006
ages: {"<15": 0.1, 15-44: 1.2, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 22, to: 72}
sexes: {male: 1, female: 1.6}
urgency: routine
course: relapsing
risks:
  known-anxiety: 2.5
  known-reflux: 2
  psychosocial-stress: 2.5
findings:
  acid-regurgitation: 0.14
  anxiety: 0.4
  belching: 0.1
  choking-episode: 0.04
  course-days: 0.08
  course-months: 0.5
  course-weeks: 0.42
  depressed-mood: 0.12
  dry-cough: 0.14
  dry-mouth: 0.12
  dysphagia: 0.14
  episodic-course: 0.48
  excessive-worry: 0.2
  globus: 0.95
  gradual-onset: 0.35
  health-anxiety: 0.25
  heartburn: 0.22
  hoarseness: 0.12
  intermittent-dysphagia: 0.08
  muscle-tension: 0.18
  neck-pain: 0.06
  pain-relieved-by-food: 0.2
  postnasal-drip: 0.15
  sore-throat: 0.12
  throat-clearing: 0.5
  throat-tightness: 0.5
  worse-late-in-day: 0.2
  worse-with-stress: 0.45
