# yaml-language-server: $schema=../../schema/disease.json
name: Sever disease
synonyms: [calcaneal apophysitis, Sever's disease]
icd10cm: [M92.6]
expected: 0.00002
ages: {"<15": 6, 15-44: 0.05, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 7.5, to: 14}
sexes: {male: 1.7, female: 1}
urgency: routine
course: chronic
risks:
  athlete: 5
  overweight: 1.4
  rapid-growth: 5
  running-sport: 6
findings:
  bone-tenderness: 0.45
  course-days: 0.08
  course-months: 0.44
  course-weeks: 0.48
  decreased-activity: 0.18
  enthesitis: 0.25
  episodic-course: 0.25
  exertional-symptoms: 0.5
  first-step-pain: 0.12
  flat-feet: 0.18
  foot-pain: 0.92
  foot-swelling: 0.06
  gait-disturbance: 0.25
  gradual-onset: 0.68
  heel-pain-on-squeeze: 0.75
  local-tenderness: 0.78
  nsaid-response: 0.25
  pain-with-shoes: 0.25
  plantar-heel-pain: 0.6
  posterior-ankle-pain: 0.52
  reduced-joint-motion: 0.22
  relief-with-rest: 0.72
  toe-walking: 0.25
  unable-to-bear-weight: 0.5
  worse-late-in-day: 0.2
  worse-standing: 0.22
  worse-with-use: 0.88
