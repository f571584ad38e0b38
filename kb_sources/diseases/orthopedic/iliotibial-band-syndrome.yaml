# yaml-language-server: $schema=../../schema/disease.json
name: Iliotibial band syndrome
synonyms: [IT band syndrome, iliotibial band friction syndrome, ITBS]
icd10cm: [M76.3]
expected: 0.00003
ages: {"<15": 0.2, 15-44: 2, 45-64: 0.8, 65+: 0.2}
usual_ages: {from: 17, to: 52}
urgency: routine
course: chronic
risks:
  athlete: 6
  running-sport: 12
findings:
  burning-pain: 0.3
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.4
  course-weeks: 0.43
  episodic-course: 0.2
  exertional-symptoms: 0.7
  fascial-thickening: 0.15
  gait-disturbance: 0.15
  gradual-onset: 0.7
  joint-crepitus: 0.15
  joint-stiffness: 0.1
  knee-pain: 0.95
  knee-pain-with-squatting: 0.22
  knee-swelling: 0.08
  lateral-hip-pain: 0.22
  lateral-knee-pain: 0.92
  local-tenderness: 0.7
  nsaid-response: 0.3
  progressive-course: 0.35
  relief-with-rest: 0.7
  sports-injury: 0.15
  trendelenburg-sign: 0.12
  trochanteric-tenderness: 0.12
  unable-to-bear-weight: 0.12
  worse-with-use: 0.85
